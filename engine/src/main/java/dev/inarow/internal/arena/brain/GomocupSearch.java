package dev.inarow.internal.arena.brain;

import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.agents.DeepeningMonitor;
import dev.inarow.internal.arena.agents.MoveBudget;
import dev.inarow.internal.arena.protocol.GomocupPoints;
import dev.inarow.job.Budget;
import dev.inarow.review.MoveRanker;
import dev.inarow.review.RankedMoves;
import dev.inarow.solve.Solver;
import dev.inarow.solve.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** One search for a Gomocup manager. It reports in {@code MESSAGE} lines, and listens for the manager to stop it. */
final class GomocupSearch implements DeepeningMonitor {
    /** The commands that stop a search, and those that start one. A stop behind the latter is not meant for this one. */
    private static final Pattern STOPS_OR_STARTS =
            Pattern.compile("(?i)END|(?:YX)?STOP|BEGIN|BOARD|YXSEARCHDEFEND|(?:TURN|YXNBEST)\\s.*");

    private static final Pattern STOPS = Pattern.compile("(?i)END|(?:YX)?STOP");
    private static final long NANOS_BETWEEN_POLLS = TimeUnit.MILLISECONDS.toNanos(2);

    /** The first depths go by too fast to be read. */
    private static final long NANOS_BEFORE_REPORTS = TimeUnit.MILLISECONDS.toNanos(100);

    /** A script sends END before its last move has begun, and still wants that move. The protocol allows a second. */
    private static final long NANOS_AFTER_AN_EARLY_END = TimeUnit.SECONDS.toNanos(1);

    private static final long SOLVER_MEMORY = 4L << 20;

    private final ManagerConnection manager;
    private final Position position;
    private final Turn turn;
    private final int maxDepth;
    private final boolean marksBestMove;
    private final long started = System.nanoTime();
    private final boolean endCameEarly;
    private volatile long nextPoll = started;
    private volatile boolean stopped;

    /** With {@code marksBestMove}, it also tells a GUI in Yixin's words which move to mark. */
    GomocupSearch(ManagerConnection manager, Position position, Turn turn, int maxDepth, boolean marksBestMove) {
        this.manager = manager;
        this.position = position;
        this.turn = turn;
        this.maxDepth = maxDepth;
        this.marksBestMove = marksBestMove;
        endCameEarly = nextCommand().equalsIgnoreCase("END");
    }

    /** Tells whether END broke the search off, after which nothing may be written. */
    boolean wasEnded() {
        return !endCameEarly && nextCommand().equalsIgnoreCase("END");
    }

    Cell bestMove() {
        Choice choice = turn.agent().choose(position, turn.budget(), this);
        if (choice.value() != Value.UNKNOWN || choice.estimate().isPresent()) {
            report(choice);
        }
        return TimedAgent.moveOf(choice);
    }

    /** Ranks all the moves, reports the best few of those that are not blocked, and returns the first of them. */
    Cell bestOfRanking(int movesToReport, Set<Cell> blocked) {
        if (blocked.containsAll(position.legalMoves())) {
            throw new InputException("Every legal move is blocked.");
        }
        Solver solver = Solver.builder(position.game())
                .budget(Budget.standard().withThreads(1).withMemory(SOLVER_MEMORY))
                .noBook()
                .build();
        Budget budget = MoveBudget.limited(turn.budget(), MoveBudget.DEFAULT_TIME);
        RankedMoves last = MoveRanker.of(solver, turn.agent())
                .rank(position, budget, this, soFar -> report(soFar, movesToReport, blocked));
        return report(last, movesToReport, blocked);
    }

    private Cell report(RankedMoves ranked, int movesToReport, Set<Cell> blocked) {
        List<RankedMoves.Entry> best = ranked.moves().stream()
                .filter(entry -> !blocked.contains(entry.move()))
                .limit(movesToReport)
                .toList();
        for (int place = 0; place < best.size(); place++) {
            RankedMoves.Entry entry = best.get(place);
            StringBuilder text = new StringBuilder("rank ").append(place + 1).append(", ");
            appendScore(text, entry.outlook().value(), entry.outlook().estimate());
            say(text.append(", line ").append(entry.move()).toString());
        }
        mark(best.get(0).move());
        return best.get(0).move();
    }

    /** It uses no formatter, since loading one would make the first move late. */
    private void report(Choice choice) {
        StringBuilder text = new StringBuilder("depth ").append(choice.depth()).append(", ");
        appendScore(text, choice.value(), choice.estimate());
        text.append(", nodes ").append(choice.nodes()).append(", line");
        for (Cell move : choice.line()) {
            text.append(' ').append(move);
        }
        say(text.toString());
        mark(choice.line().get(0));
    }

    private static void appendScore(StringBuilder text, Value value, OptionalDouble estimate) {
        if (estimate.isPresent()) {
            text.append("estimated score ").append(Math.round(estimate.getAsDouble() * 1000) / 1000.0);
        } else {
            text.append(value == Value.UNKNOWN ? "score " : "proven ")
                    .append(value.name().toLowerCase(Locale.ROOT));
        }
    }

    private void mark(Cell best) {
        if (marksBestMove) {
            say("REALTIME BEST " + GomocupPoints.write(position.game(), best));
        }
    }

    private void say(String message) {
        try {
            if (!wasEnded()) {
                manager.say("MESSAGE ".concat(message));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public int maxDepth() {
        return maxDepth;
    }

    @Override
    public Duration spareTime() {
        return turn.spareTime();
    }

    @Override
    public void onDepthFinished(Choice soFar) {
        if (System.nanoTime() - started > NANOS_BEFORE_REPORTS) {
            report(soFar);
        }
    }

    @Override
    public boolean isCancelled() {
        long now = System.nanoTime();
        if (now - nextPoll >= 0) {
            nextPoll = now + NANOS_BETWEEN_POLLS;
            if (endCameEarly
                    ? now - started > NANOS_AFTER_AN_EARLY_END
                    : STOPS.matcher(nextCommand()).matches()) {
                stopped = true;
            }
        }
        return stopped || turn.deadline().isCancelled();
    }

    private String nextCommand() {
        return manager.peek(STOPS_OR_STARTS).orElse("");
    }
}
