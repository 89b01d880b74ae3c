package dev.inarow.odds;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.census.BudgetedPlayout;
import dev.inarow.internal.census.Count;
import dev.inarow.internal.census.PlyCounts;
import dev.inarow.internal.census.Ratio;
import dev.inarow.internal.census.Sweep;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.internal.runtime.random.FastRandom;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.odds.Odds.Model;
import dev.inarow.solve.Solver;
import java.math.BigInteger;
import java.nio.LongBuffer;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Works out a game's odds under each model: by counting where that finishes, and otherwise by sampling. */
final class OddsCalculator {
    // Unless the budget has a number of nodes, a census gets this much work, and a solve this many nodes.
    private static final long WORK_FOR_A_CENSUS = 32_000_000;
    private static final long NODES_FOR_A_SOLVE = 2_000_000;

    private static final long MAX_POSITIONS_FOR_EXACT_DUEL = 200_000;
    private static final int SAMPLES_PER_DUEL_GAME = 1000;
    private static final int SAMPLES_PER_FIRST_MOVE_GAME = 10;
    private static final int MAX_FIRST_MOVES = 400;

    private final Game game;
    private final Rules rules;
    private final Budget budget;
    private final BudgetMeter meter;
    private final int samples;
    private final long seed;
    private final FastRandom random;

    OddsCalculator(Game game, int samples, long seed, Budget budget, Monitor monitor) {
        this.game = game;
        this.budget = budget;
        this.samples = samples;
        this.seed = seed;
        random = new FastRandom(seed);
        rules = Bridge.rulesOf(game);
        meter = new BudgetMeter(budget.withNodes(Long.MAX_VALUE), monitor);
    }

    /** {@code agents} holds the specs of X's and O's, or nothing. */
    Odds compute(List<String> agents) {
        Map<Model, Shares> shares = new EnumMap<>(Model.class);
        Map<Cell, Shares> randomFirstMoves;
        // The agents are made first, so that a mistake in a spec is reported before the work.
        try (AgentDuel duel = new AgentDuel(agents, game, seed, meter)) {
            meter.note("counting");
            PlyCounts census = census(MoveSequence.EMPTY_BOARD);
            boolean counted = census.isWholeGame();
            meter.note(counted ? "first moves" : "sampling");
            shares.putAll(counted ? countedModels(census) : sampledModels());
            randomFirstMoves = byFirstMove((board, move) -> counted
                    ? chances(census(board.sequence()))
                    : randomGames(board, Math.max(1, samples / SAMPLES_PER_FIRST_MOVE_GAME)));
            if (!agents.isEmpty()) {
                shares.put(
                        Model.AGENTS,
                        resultsOf(duel, counted && census.total().positions() <= MAX_POSITIONS_FOR_EXACT_DUEL));
            }
        }
        meter.note("solving");
        Shares perfect = perfectPlay(solver(NODES_FOR_A_SOLVE), game.start());
        shares.put(Model.PERFECT, perfect);
        Map<Cell, Shares> perfectFirstMoves = perfect instanceof Shares.Unknown ? Map.of() : perfectFirstMoves();
        return new Odds(
                game,
                agents,
                shares,
                Map.of(Model.RANDOM, randomFirstMoves, Model.PERFECT, perfectFirstMoves),
                !meter.isSpent());
    }

    private static Map<Model, Shares> countedModels(PlyCounts census) {
        return Map.of(
                Model.FINAL, shares(census, count -> BigInteger.valueOf(count.positions())),
                Model.GAMES, shares(census, Count::games),
                Model.RANDOM, chances(census));
    }

    private Map<Model, Shares> sampledModels() {
        // Random play comes first: it is the cheapest, and so gets an answer even from a short budget.
        return Map.of(
                Model.RANDOM, randomGames(rules.newBoard(), samples),
                Model.FINAL, FinalBoardSampler.shares(rules, samples, seed, meter),
                Model.GAMES, GameSampler.shares(rules, samples, budget.memory(), random, meter));
    }

    private Shares randomGames(Board start, int games) {
        int[] counts = new int[Board.DRAW + 1];
        BudgetedPlayout playout = new BudgetedPlayout(start, meter);
        for (int played = 0; played < games && counts[Board.PENDING] == 0; played++) {
            counts[playout.play(random)]++;
        }
        return counts[Board.X] + counts[Board.O] + counts[Board.DRAW] == 0
                ? new Shares.Unknown("the budget ran out")
                : Shares.Sampled.ofCounts(counts[Board.X], counts[Board.O], counts[Board.DRAW]);
    }

    private PlyCounts census(MoveSequence start) {
        long nodes = budget.nodes().orElse(Sweep.positionsFor(rules, WORK_FOR_A_CENSUS));
        // A count that cannot finish must leave time to sample.
        Budget share = budget.time()
                .map(time -> budget.withTime(time.dividedBy(3).plusNanos(1)))
                .orElse(budget);
        return PlyCounts.take(
                rules, start, Integer.MAX_VALUE, budget, new BudgetMeter(share.withNodes(nodes), meter.asMonitor()));
    }

    private static Shares chances(PlyCounts census) {
        return census.isWholeGame()
                ? new Shares.Counted(
                        census.total().finished().stream().map(Count::chance).toList(), !census.hasExactChances())
                : new Shares.Unknown("the budget ran out");
    }

    private static Shares shares(PlyCounts census, Function<Count, BigInteger> measure) {
        List<BigInteger> parts = census.total().finished().stream().map(measure).toList();
        BigInteger sum = parts.stream().reduce(BigInteger.ZERO, BigInteger::add);
        return new Shares.Counted(
                parts.stream().map(part -> new Ratio(part, sum)).toList(), false);
    }

    /** Asks once for each first move up to symmetry, with the board after it. */
    private Map<Cell, Shares> byFirstMove(BiFunction<Board, Cell, Shares> question) {
        Map<Cell, Shares> answers = new LinkedHashMap<>();
        Board board = rules.newBoard();
        if (board.moveCount() <= MAX_FIRST_MOVES) {
            PositionKey keys = new PositionKey(board, rules.symmetries().standard());
            Map<LongBuffer, Shares> byCanonicalKey = new HashMap<>();
            for (Cell move : game.start().legalMoves()) {
                long[] key = new long[PositionKey.wordsFor(board)];
                keys.setUp(MoveSequence.EMPTY_BOARD.then(move.index()));
                keys.write(key);
                answers.put(
                        move,
                        byCanonicalKey.computeIfAbsent(LongBuffer.wrap(key), unseen -> question.apply(board, move)));
            }
        }
        return answers;
    }

    private Solver solver(long defaultNodes) {
        return Solver.builder(game)
                .budget(budget.withNodes(budget.nodes().orElse(defaultNodes))
                        .withMemory(Math.min(budget.memory(), Budget.standard().memory())))
                .build();
    }

    private Shares resultsOf(AgentDuel duel, boolean enumerable) {
        try {
            return enumerable && duel.canBeCounted()
                    ? new Shares.Counted(duel.enumerate(game.start()), false)
                    : duel.sample(game.start(), Math.max(1, samples / SAMPLES_PER_DUEL_GAME));
        } catch (Stopped spent) {
            return new Shares.Unknown("an agent found no move within the budget");
        }
    }

    private Map<Cell, Shares> perfectFirstMoves() {
        Solver quick = solver(NODES_FOR_A_SOLVE / 10);
        return byFirstMove((board, move) -> perfectPlay(quick, game.start().play(move)));
    }

    private Shares perfectPlay(Solver solver, Position position) {
        return solver.solve(position, Set.of(), meter.asMonitor())
                .result()
                .<Shares>map(result -> new Shares.Counted(Shares.certain(result), false))
                .orElse(new Shares.Unknown("not solved within the budget"));
    }
}
