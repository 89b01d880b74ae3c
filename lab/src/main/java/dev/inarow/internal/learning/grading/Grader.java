package dev.inarow.internal.learning.grading;

import dev.inarow.agent.Agent;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Status;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.play.Agents;
import dev.inarow.play.Match;
import dev.inarow.solve.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Grades an agent: on the whole game where that can be enumerated, and else on a sample and in matches. */
public final class Grader {
    private static final int MAX_CELLS_TO_SURVEY = 30;
    private static final long MAX_POSITIONS = 10_000_000;

    /** For an agent that searches, each position costs a search. */
    private static final long MAX_POSITIONS_TO_SEARCH = 100_000;

    /** Where the game is too large, so many positions are spent on looking for a way to beat the agent. */
    private static final long POSITIONS_TO_EXPLOIT = 200_000;

    private static final long POSITIONS_TO_EXPLOIT_A_SEARCH = 2000;
    private static final long NODES_FOR_A_SAMPLE = 50_000;
    private static final long NODES_FOR_THE_GAME = 2_000_000;
    private static final List<String> OPPONENTS = List.of("random", "mcts,sims=1000");

    private final Game game;
    private final Rules rules;
    private final Agent agent;
    private final Budget moveBudget;
    private final Budget budget;
    private final BudgetMeter meter;
    private final GradedAgent candidate;

    /** {@code moveBudget} is the agent's for each move. Of {@code budget}, the time is for all, and the nodes for each label. */
    public Grader(Game game, Agent agent, Budget moveBudget, Budget budget, Monitor monitor) {
        this.game = game;
        this.agent = agent;
        this.moveBudget = moveBudget;
        this.budget = budget;
        rules = Bridge.rulesOf(game);
        meter = new BudgetMeter(budget.withNodes(Long.MAX_VALUE), monitor);
        candidate = new GradedAgent(agent, moveBudget, meter);
    }

    /** Returns nothing if the time ran out, or the monitor cancelled. */
    public Optional<Grade> onPositions(List<Position> positions) {
        return unlessStopped(() -> {
            SideGrade unknown = new SideGrade(Value.UNKNOWN, Optional.empty(), Optional.empty(), Optional.empty());
            Mistakes mistakes = examiner(Long.MAX_VALUE).mistakesOf(candidate, positions);
            return new Grade(false, List.of(unknown, unknown), mistakes, Optional.empty(), Map.of());
        });
    }

    public Optional<Grade> onGame(int sampleSize, int games, long seed) {
        return unlessStopped(() -> {
            candidate.movesAt(game.start());
            meter.note("counting positions");
            long most = Math.min(
                    candidate.searches() ? MAX_POSITIONS_TO_SEARCH : MAX_POSITIONS,
                    budget.memory() / ExploitSearch.bytesPerPosition(rules));
            Optional<MinimaxValues> survey = rules.grid().size() <= MAX_CELLS_TO_SURVEY
                    ? MinimaxValues.of(rules, most, meter)
                    : Optional.empty();
            return survey.isPresent() ? whole(survey.get(), most) : sampled(sampleSize, games, seed);
        });
    }

    private Optional<Grade> unlessStopped(Supplier<Grade> work) {
        try {
            agent.newGame();
            return Optional.of(work.get());
        } catch (Stopped stopped) {
            return Optional.empty();
        }
    }

    private Grade whole(MinimaxValues survey, long mostPositions) {
        Mistakes mistakes = survey.mistakesOf(candidate, game.start());
        meter.note("trying every opponent");
        List<SideGrade> sides = new ArrayList<>();
        Mistakes reachable = Mistakes.NONE;
        for (int side = Board.X; side <= Board.O; side++) {
            ExploitSearch ordeal = new ExploitSearch(
                    rules,
                    candidate,
                    side,
                    ModelEvaluator.sign(side) * survey.startValueForX(),
                    Optional.of(survey),
                    mostPositions);
            sides.add(ordeal.run(game.start()));
            reachable = reachable.plus(ordeal.mistakes());
        }
        return new Grade(candidate.isOpen(), sides, mistakes, Optional.of(reachable), Map.of());
    }

    private Grade sampled(int sampleSize, int games, long seed) {
        MoveGrader examiner = examiner(NODES_FOR_A_SAMPLE);
        Mistakes mistakes = examiner.mistakesOf(candidate, examiner.sample(sampleSize, seed));
        meter.note("solving the game");
        Optional<Status> result =
                examiner(rules.grid().size() <= 64 ? NODES_FOR_THE_GAME : 1).resultOf(game.start());
        List<SideGrade> sides = List.of(tryToExploit(Board.X, result), tryToExploit(Board.O, result));
        Map<String, Match.Result> matches = new LinkedHashMap<>();
        for (String opponent : games == 0 ? List.<String>of() : OPPONENTS) {
            meter.note("playing " + opponent);
            Match match = Match.of(game)
                    .withGames(games)
                    .withBudget(moveBudget)
                    .withRandomOpenings(rules.stonesPerTurn() > 2 ? 0 : 2, seed);
            matches.put(opponent, match.play(agent, Agents.of(opponent, game, seed), meter.asMonitor()));
        }
        if (meter.isSpent()) {
            throw new Stopped();
        }
        return new Grade(false, sides, mistakes, Optional.empty(), matches);
    }

    private SideGrade tryToExploit(int side, Optional<Status> result) {
        if (result.isEmpty()) {
            return new SideGrade(Value.UNKNOWN, Optional.empty(), Optional.empty(), Optional.empty());
        }
        int value =
                result.get() == Status.DRAW ? 0 : ModelEvaluator.sign(side) * (result.get() == Status.X_WINS ? 1 : -1);
        if (value < 0) {
            return new SideGrade(Value.LOSS, Optional.of(false), Optional.empty(), Optional.empty());
        }
        meter.note("looking for a way to beat it");
        long most = Math.min(
                candidate.searches() ? POSITIONS_TO_EXPLOIT_A_SEARCH : POSITIONS_TO_EXPLOIT,
                budget.memory() / ExploitSearch.bytesPerPosition(rules));
        return new ExploitSearch(rules, candidate, side, value, Optional.empty(), most).run(game.start());
    }

    private MoveGrader examiner(long usualNodes) {
        // On one thread a limit on nodes gives the same labels every time.
        Budget each = Budget.standard().withNodes(budget.nodes().orElse(usualNodes));
        return new MoveGrader(
                game,
                each.nodes().getAsLong() == Long.MAX_VALUE
                        ? each.withThreads(budget.threads()).withMemory(Math.min(budget.memory(), 1L << 30))
                        : each.withThreads(1),
                meter);
    }
}
