package dev.inarow.logic;

import dev.inarow.game.Position;
import dev.inarow.internal.logic.evaluation.EvaluationResult;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/**
 * What a {@link ModelChecker} found. Every value in it is exact, and what was not found is empty. Immutable.
 *
 * <pre>{@code if (answer.holds().orElseThrow()) { System.out.println(answer.reasons()); }}</pre>
 */
public final class LogicAnswer {
    /** Something that a reader of the answer should know. */
    public enum Note {
        /** The time or the nodes ran out, or the job was cancelled. */
        OUT_OF_BUDGET,
        /** The reachable positions did not fit in the memory allowed. */
        OUT_OF_MEMORY,
        /** A recursive definition went deeper than the limit, which is some hundreds of moves. */
        TOO_DEEP,
        /** A move was played where it is not legal. Every predicate is false of what that leads to. */
        ILLEGAL_MOVE,
        /** A recursive definition came back to itself at a finished game, and was taken as false there. */
        CIRCULAR_CALL
    }

    private final Position position;
    private final EvaluationResult result;

    LogicAnswer(Position position, EvaluationResult result) {
        this.position = position;
        this.result = result;
    }

    /** Returns the position that was P. It tells the game too. */
    public Position position() {
        return position;
    }

    /** Returns the statement's value; for two statements, whether they are equivalent. */
    public Optional<Boolean> holds() {
        return Optional.ofNullable(result.holds());
    }

    /** For two statements that are not equivalent, returns the value of the first at the position where they differ. */
    public Optional<Boolean> firstHolds() {
        return Optional.ofNullable(result.firstHolds());
    }

    /** Tells whether all that was asked was found. If not, the {@link #notes} say why. */
    public boolean isComplete() {
        return result.limit() == null;
    }

    /** Returns the values of variables that show the answer: a witness, a counterexample or a strategy. A count has none. */
    public List<Reason> reasons() {
        return Reason.listOf(result.reasons());
    }

    /** Returns at how many reachable positions the statement holds, if they were counted to the end. */
    public OptionalLong count() {
        return result.tally() != null && isComplete() ? OptionalLong.of(countSoFar()) : OptionalLong.empty();
    }

    /** Returns at how many of the {@link #positionsSeen} the statement holds. */
    public long countSoFar() {
        EvaluationResult.Tally tally = result.tally();
        return tally == null ? 0 : tally.holding();
    }

    /** Returns how many positions a count went through: all that are reachable, if it is complete. */
    public long positionsSeen() {
        EvaluationResult.Tally tally = result.tally();
        return tally == null ? 0 : tally.seen();
    }

    /** Returns why the answer is not complete, if it is not, and what else a reader should know. */
    public Set<Note> notes() {
        Set<Note> notes = EnumSet.noneOf(Note.class);
        EvaluationResult.Limit limit = result.limit();
        if (limit != null) {
            notes.add(
                    switch (limit) {
                        case BUDGET -> Note.OUT_OF_BUDGET;
                        case MEMORY -> Note.OUT_OF_MEMORY;
                        case RECURSION_DEPTH -> Note.TOO_DEEP;
                    });
        }
        if (result.metIllegalMove()) {
            notes.add(Note.ILLEGAL_MOVE);
        }
        if (result.metCircularCall()) {
            notes.add(Note.CIRCULAR_CALL);
        }
        return Collections.unmodifiableSet(notes);
    }

    /** Counts the values that variables took, and the positions that the solver searched. */
    public long nodes() {
        return result.nodes();
    }

    /** Returns how long the evaluation took. */
    public Duration time() {
        return result.time();
    }

    /** Returns "true", "false" or "unknown", or a count as in "958 of 5478". */
    @Override
    public String toString() {
        if (!isComplete()) {
            return "unknown";
        }
        return count().isPresent() ? countSoFar() + " of " + positionsSeen() : String.valueOf(result.holds());
    }
}
