package dev.inarow.internal.learning.training;

import dev.inarow.agent.Agent;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.agents.AgentLimits;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.learning.algorithm.Episode;
import dev.inarow.internal.learning.algorithm.Learner;
import dev.inarow.internal.learning.algorithm.Rates;
import dev.inarow.internal.learning.algorithm.Schedule;
import dev.inarow.internal.learning.algorithm.Setting;
import dev.inarow.internal.learning.model.Model;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.random.FastRandom;
import dev.inarow.internal.runtime.tasks.WorkerPool;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.play.Agents;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Plays a run's games a <em>round</em> at a time. A round takes its chances from the seed and the games before it, and
 * has a new opponent. So the model is all that one round hands to the next, and a run can stop between any two.
 */
final class Rounds {
    private static final long OPPONENT_NODES = 2000;
    private static final long OPPONENT_MEMORY = 4 << 20;
    private static final int MAX_GAMES_PER_OPPONENT = 50;

    private final TrainingConfig course;
    private final Map<Setting, Schedule> schedules;
    private final List<Learner> students;

    Rounds(TrainingConfig course, Model model) {
        this.course = course;
        schedules = course.schedules();
        students = Stream.generate(() -> course.algorithm().student(model, course.simulations()))
                .limit(course.algorithm().isTabular() ? 1 : course.threads())
                .toList();
    }

    /** Returns a number of games that takes a moment, and leaves a short run its hundred steps. */
    private long usualSize() {
        long cells = course.game().cells().size();
        long work = switch (course.algorithm()) {
            case VALUE_ITERATION -> 0;
            case ZERO -> 1_000_000 / course.simulations();
            default -> 1_000_000;
        };
        long size =
                Math.min(work / cells / cells, course.opponent().isPresent() ? MAX_GAMES_PER_OPPONENT : Long.MAX_VALUE);
        return Math.max(1, Math.min(size, course.games() / 100)) * students.size();
    }

    long size(long gamesBefore) {
        return Math.min(usualSize(), course.games() - gamesBefore);
    }

    /** Returns how many games it played. An opponent may be slow, so with one the round ends as soon as the meter is spent. */
    long play(long gamesBefore, double progress, BudgetMeter meter) {
        long games = size(gamesBefore);
        AtomicLong next = new AtomicLong(gamesBefore);
        WorkerPool workers = new WorkerPool(meter);
        for (int thread = students.size() - 1; thread >= 0; thread--) {
            Learner student = students.get(thread);
            long seed = new SplittableRandom(course.seed()).nextLong() + gamesBefore + thread;
            workers.startOrRun(thread, () -> play(student, seed, next, gamesBefore + games, progress, meter));
        }
        workers.join();
        return Math.min(games, next.get() - gamesBefore);
    }

    private void play(Learner student, long seed, AtomicLong next, long end, double progress, BudgetMeter meter) {
        ToDoubleFunction<Setting> now =
                setting -> schedules.getOrDefault(setting, Schedule.of(0)).at(progress);
        Rates rates = new Rates(
                (float) now.applyAsDouble(Setting.ALPHA),
                (float) now.applyAsDouble(Setting.GAMMA),
                (float) now.applyAsDouble(Setting.LAMBDA),
                (float) now.applyAsDouble(Setting.EPSILON),
                (float) now.applyAsDouble(Setting.TEMPERATURE));
        float starts = (float) now.applyAsDouble(Setting.STARTS);
        try (Agent opponent = course.opponent()
                .map(spec -> Agents.of(spec, course.game(), seed))
                .orElse(null)) {
            Episode game =
                    new Episode(student.judge(), new FastRandom(seed), opponent == null ? null : movesOf(opponent));
            for (long number = next.getAndIncrement(); number < end; number = next.getAndIncrement()) {
                if (opponent != null) {
                    opponent.newGame();
                }
                game.begin(number, starts);
                if (!game.isOver()) {
                    student.learnFrom(game, rates);
                }
                if (opponent != null && meter.isSpent()) {
                    return;
                }
            }
        }
    }

    private ToIntFunction<Board> movesOf(Agent opponent) {
        Budget budget = AgentLimits.forManyMoves(course.opponent().orElseThrow(), OPPONENT_NODES)
                .withMemory(OPPONENT_MEMORY);
        return board -> {
            Position position = Bridge.positionOf(course.game(), board.sequence());
            return opponent.choose(position, budget, Monitor.NONE)
                    .move()
                    .filter(position::isLegal)
                    .orElseThrow(
                            () -> new InputException(
                                    "The opponent found no move after '" + position
                                            + "'. Give it more nodes, as in perfect,nodes=1g, or an agent to fall back on, as in perfect:engine."))
                    .index();
        };
    }

    boolean isDone() {
        return students.get(0).isDone();
    }
}
