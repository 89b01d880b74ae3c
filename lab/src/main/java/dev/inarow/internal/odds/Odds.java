package dev.inarow.internal.odds;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Status;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.census.Census;
import dev.inarow.internal.census.Count;
import dev.inarow.internal.census.Fraction;
import dev.inarow.internal.census.Sweep;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.internal.runtime.random.FastRandom;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Evaluation;
import dev.inarow.solve.Solver;
import java.math.BigInteger;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Works out a game's odds under each model: by counting where that finishes, and otherwise by sampling. */
public final class Odds {
    static final List<Status> RESULTS = List.of(Status.X_WINS, Status.O_WINS, Status.DRAW);

    // Unless the budget has a number of nodes, a census gets this much work, and a solve this many nodes.
    private static final long WORK_FOR_A_CENSUS = 32_000_000;
    private static final long NODES_FOR_A_SOLVE = 2_000_000;

    private static final long MAX_POSITIONS_FOR_EXACT_DUEL = 200_000;
    private static final int SAMPLES_PER_DUEL_GAME = 1000;
    private static final int MAX_FIRST_MOVES = 400;

    /** One meaning of "likely". Some also say what follows each first move. */
    public record Model(String name, Shares shares, Map<Cell, Shares> firstMoves) {}

    private final Game game;
    private final Rules rules;
    private final Budget budget;
    private final BudgetMeter meter;
    private final int samples;
    private final long seed;

    public Odds(Game game, int samples, long seed, Budget budget, Monitor monitor) {
        this.game = game;
        this.budget = budget;
        this.samples = samples;
        this.seed = seed;
        rules = Bridge.rulesOf(game);
        meter = new BudgetMeter(budget.withNodes(Long.MAX_VALUE), monitor);
    }

    /** Tells whether the time ran out or the monitor cancelled, which may have left a model unknown. */
    public boolean wasCutShort() {
        return meter.isSpent();
    }

    /** {@code agents} holds X's and O's, or nothing. */
    public List<Model> models(List<String> agents) {
        Duel duel = new Duel(agents, game, seed, meter);
        meter.note("counting");
        Census census = census(MoveSequence.EMPTY_BOARD);
        boolean counted = census.isWholeGame();
        List<Model> models = new ArrayList<>();
        meter.note(counted ? "first moves" : "sampling");
        FastRandom dice = new FastRandom(seed);
        Shares random = counted ? chances(census) : RandomGames.results(rules.newBoard(), samples, dice, meter);
        models.add(new Model(
                "final",
                counted
                        ? shares(census, count -> BigInteger.valueOf(count.positions()))
                        : RandomBoards.finalBoards(rules, samples, seed, meter),
                Map.of()));
        models.add(new Model(
                "games",
                counted ? shares(census, Count::games) : LongGames.shares(rules, samples, dice, meter),
                Map.of()));
        models.add(new Model(
                "random",
                random,
                byFirstMove((board, move) -> counted
                        ? chances(census(board.sequence()))
                        : RandomGames.results(board, Math.max(1, samples / 10), dice, meter))));
        if (!agents.isEmpty()) {
            models.add(new Model(
                    "agents",
                    resultsOf(duel, counted && census.total().all().positions() <= MAX_POSITIONS_FOR_EXACT_DUEL),
                    Map.of()));
        }
        models.add(perfect());
        return models;
    }

    private Census census(MoveSequence start) {
        long nodes = budget.nodes().orElse(Sweep.positionsFor(rules, WORK_FOR_A_CENSUS));
        // A count that cannot finish must leave time to sample.
        Budget share = budget.time()
                .map(time -> budget.withTime(time.dividedBy(3).plusNanos(1)))
                .orElse(budget);
        return Census.take(
                rules, start, Integer.MAX_VALUE, budget, new BudgetMeter(share.withNodes(nodes), meter.asMonitor()));
    }

    private static Shares chances(Census census) {
        return census.isWholeGame()
                ? new Shares.Counted(
                        census.total().finished().stream().map(Count::chance).toList(), !census.hasExactChances())
                : new Shares.Unknown("the budget ran out");
    }

    private static Shares shares(Census census, Function<Count, BigInteger> measure) {
        List<BigInteger> parts = census.total().finished().stream().map(measure).toList();
        BigInteger sum = parts.stream().reduce(BigInteger.ZERO, BigInteger::add);
        return new Shares.Counted(
                parts.stream().map(part -> new Fraction(part, sum)).toList(), false);
    }

    static List<Fraction> certain(Status result) {
        return RESULTS.stream()
                .map(each -> each == result ? Fraction.ONE : Fraction.ZERO)
                .toList();
    }

    /** Asks once for each first move up to symmetry, with the board after it. */
    private Map<Cell, Shares> byFirstMove(BiFunction<Board, Cell, Shares> question) {
        Map<Cell, Shares> answers = new LinkedHashMap<>();
        Board board = rules.newBoard();
        if (board.moveCount() <= MAX_FIRST_MOVES) {
            PositionKey keys = new PositionKey(board, rules.symmetries().standard());
            Map<LongBuffer, Shares> byTwin = new HashMap<>();
            for (Cell move : game.start().legalMoves()) {
                long[] key = new long[PositionKey.wordsFor(board)];
                keys.setUp(MoveSequence.EMPTY_BOARD.then(move.index()));
                keys.write(key);
                answers.put(move, byTwin.computeIfAbsent(LongBuffer.wrap(key), unseen -> question.apply(board, move)));
            }
        }
        return answers;
    }

    private Solver solver(long usualNodes) {
        return Solver.builder(game)
                .budget(budget.withNodes(budget.nodes().orElse(usualNodes))
                        .withMemory(Math.min(budget.memory(), Budget.standard().memory())))
                .build();
    }

    private Shares resultsOf(Duel duel, boolean enumerable) {
        try {
            return enumerable && duel.canBeCounted()
                    ? new Shares.Counted(duel.enumerate(game.start()), false)
                    : duel.sample(game.start(), Math.max(1, samples / SAMPLES_PER_DUEL_GAME));
        } catch (Stopped spent) {
            return new Shares.Unknown("an agent found no move within the budget");
        } finally {
            duel.close();
        }
    }

    private Model perfect() {
        meter.note("solving");
        Solver solver = solver(NODES_FOR_A_SOLVE);
        Shares whole = valueOf(solver.solve(game.start(), Set.of(), meter.asMonitor()));
        Solver quick = solver(NODES_FOR_A_SOLVE / 10);
        return new Model(
                "perfect",
                whole,
                whole instanceof Shares.Unknown
                        ? Map.of()
                        : byFirstMove((board, move) ->
                                valueOf(quick.solve(game.start().play(move), Set.of(), meter.asMonitor()))));
    }

    private static Shares valueOf(Evaluation evaluation) {
        return evaluation
                .result()
                .<Shares>map(result -> new Shares.Counted(certain(result), false))
                .orElse(new Shares.Unknown("not solved within the budget"));
    }
}
