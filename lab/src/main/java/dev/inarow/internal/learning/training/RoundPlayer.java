package dev.inarow.internal.learning.training;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.agents.AgentLimits;
import dev.inarow.internal.arena.agents.AgentSpec;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.learning.algorithm.Algorithm;
import dev.inarow.internal.learning.algorithm.Episode;
import dev.inarow.internal.learning.algorithm.Hyperparameters;
import dev.inarow.internal.learning.algorithm.Learner;
import dev.inarow.internal.learning.algorithm.Schedule;
import dev.inarow.internal.learning.algorithm.Setting;
import dev.inarow.internal.learning.model.Model;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.internal.runtime.random.FastRandom;
import dev.inarow.internal.runtime.tasks.WorkerPool;
import dev.inarow.job.Budget;
import dev.inarow.play.Agents;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Plays a run's games in <em>rounds</em>, which are batches of a few milliseconds. A round's random numbers come from the
 * run's seed and the count of games before it, and it has a new opponent. So the model is all that one round hands to
 * the next, and a run can be checkpointed between any two.
 */
final class RoundPlayer implements AutoCloseable {
    private static final long OPPONENT_NODES = 2000;
    private static final long OPPONENT_MEMORY = 4 << 20;
    private static final int MAX_GAMES_PER_OPPONENT = 50;
    private static final long GAMES_OF_FIRST_ROUND = 10;
    private static final long MIN_ROUND_OF_A_SMALL_GAME = 1000;

    /** What the threads of a round share. The games are numbered through the whole run. */
    private record Round(AtomicLong nextGame, long end, double progress, BudgetMeter meter) {
        long takeGame() {
            return nextGame.getAndIncrement();
        }
    }

    private final TrainingConfig config;
    private final Map<Setting, Schedule> schedules;
    private final Model model;

    /** By thread. Each makes its own when it first has work, since on a large board that takes time. */
    private final @Nullable Learner[] learners;

    /** By thread. An opponent that is another program is kept for the whole run, since it is slow to start. */
    private final @Nullable Agent[] programs;

    RoundPlayer(TrainingConfig config, Model model) {
        this.config = config;
        schedules = config.schedules();
        this.model = model;
        learners = new Learner[config.algorithm().isTabular() ? 1 : config.threads()];
        programs = new Agent[learners.length];
    }

    /** Returns a number of games that takes a moment, and gives even a short run a hundred steps of its schedules. */
    private long fullSize() {
        long cells = config.game().cells().size();
        long work = switch (config.algorithm()) {
            case VALUE_ITERATION -> 0;
            case ZERO -> 1_000_000 / config.simulations();
            case ZERO_NEURAL -> 10_000_000 / config.simulations();
            default -> 1_000_000;
        };
        long size =
                Math.min(work / cells / cells, config.opponent().isPresent() ? MAX_GAMES_PER_OPPONENT : Long.MAX_VALUE);
        return Math.max(1, Math.min(size, config.games() / 100)) * learners.length;
    }

    long size(long gamesBefore) {
        long size = isEarly(gamesBefore) ? Math.max(GAMES_OF_FIRST_ROUND, 2 * gamesBefore) : Long.MAX_VALUE;
        return Math.min(Math.min(size, fullSize()), config.games() - gamesBefore);
    }

    /**
     * Tells whether the rounds are still growing. A small game may be learned within one full round, so a run by the clock
     * starts with short ones. A limit on games keeps them short by itself.
     */
    boolean isEarly(long games) {
        return config.games() == Long.MAX_VALUE
                && fullSize() >= MIN_ROUND_OF_A_SMALL_GAME * learners.length
                && games < 2 * fullSize();
    }

    /** Returns how many games it finished: fewer than {@link #size} if the meter stopped it, even in the middle of a move. */
    long play(long gamesBefore, double progress, BudgetMeter meter) {
        Round round = new Round(new AtomicLong(gamesBefore), gamesBefore + size(gamesBefore), progress, meter);
        LongAdder finished = new LongAdder();
        WorkerPool workers = new WorkerPool(meter);
        for (int thread = learners.length - 1; thread >= 0; thread--) {
            int own = thread;
            long seed = new SplittableRandom(config.seed()).nextLong() + gamesBefore + thread;
            Runnable share = () -> finished.add(meter.isSpent() ? 0 : play(round, own, seed));
            if (config.algorithm() == Algorithm.VALUE_ITERATION) {
                // A sweep recurses once for each move of a game, so it needs the deep stack of a worker.
                workers.start(share);
            } else {
                workers.startOrRun(thread, share);
            }
        }
        workers.join();
        return finished.sum();
    }

    private Learner learnerOf(int thread) {
        Learner learner = learners[thread];
        if (learner == null) {
            learner = config.algorithm().newLearner(model, config.simulations());
            learners[thread] = learner;
        }
        return learner;
    }

    private Agent opponentOf(int thread, String spec, long seed) {
        Agent opponent = programs[thread];
        if (opponent == null) {
            opponent = Agents.of(spec, config.game(), seed);
            programs[thread] = AgentSpec.read(spec).startsProgram() ? opponent : null;
        }
        return opponent;
    }

    /** Plays one thread's share of a round, and returns how many games it finished. */
    private long play(Round round, int thread, long seed) {
        Learner learner = learnerOf(thread);
        Hyperparameters settings = new Hyperparameters(
                valueOf(Setting.ALPHA, round),
                valueOf(Setting.GAMMA, round),
                valueOf(Setting.LAMBDA, round),
                valueOf(Setting.EPSILON, round),
                valueOf(Setting.TEMPERATURE, round));
        float starts = valueOf(Setting.STARTS, round);
        learner.evaluator().stopCheck().obey(round.meter());
        long finished = 0;
        Agent opponent =
                config.opponent().map(spec -> opponentOf(thread, spec, seed)).orElse(null);
        try {
            Episode game = new Episode(
                    learner.evaluator(),
                    new FastRandom(seed),
                    opponent == null ? null : movesOf(opponent, round.meter()));
            for (long number = round.takeGame(); number < round.end(); number = round.takeGame(), finished++) {
                if (opponent != null) {
                    opponent.newGame();
                }
                game.begin(number, starts);
                if (!game.isOver()) {
                    learner.learnFrom(game, settings);
                }
            }
        } catch (Stopped inAGame) {
            // The model keeps the updates that the unfinished game has made.
        }
        learner.endRound(settings);
        return finished;
    }

    private float valueOf(Setting setting, Round round) {
        return schedules.getOrDefault(setting, Schedule.of(0)).at(round.progress());
    }

    private ToIntFunction<Board> movesOf(Agent opponent, BudgetMeter meter) {
        Budget budget = AgentLimits.forManyMoves(config.opponent().orElseThrow(), OPPONENT_NODES)
                .withMemory(OPPONENT_MEMORY);
        return board -> {
            Position position = Bridge.positionOf(config.game(), board.sequence());
            Choice choice = opponent.choose(position, budget, meter.asMonitor());
            if (meter.isSpent()) {
                throw new Stopped();
            }
            return choice.move()
                    .filter(position::isLegal)
                    .orElseThrow(
                            () -> new InputException(
                                    "The opponent found no move after '" + position
                                            + "'. Give it more nodes, as in perfect,nodes=1g, or an agent to fall back on, as in perfect:engine."))
                    .index();
        };
    }

    boolean isDone() {
        Learner first = learners[0];
        return first != null && first.isDone();
    }

    @Override
    public void close() {
        Arrays.stream(programs).filter(Objects::nonNull).forEach(Agent::close);
    }
}
