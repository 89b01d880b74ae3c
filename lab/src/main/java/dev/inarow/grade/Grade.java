package dev.inarow.grade;

import dev.inarow.game.Side;
import dev.inarow.internal.learning.grading.GradingResult;
import dev.inarow.play.Match;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;

/** How good an agent is. Immutable. */
public final class Grade {
    private final GradingResult result;
    private final boolean isComplete;

    Grade(GradingResult result, boolean isComplete) {
        this.result = result;
        this.isComplete = isComplete;
    }

    /** False if the grading ran out of time or was cancelled. Such a grade claims nothing. */
    public boolean isComplete() {
        return isComplete;
    }

    /** Tells whether every position was tried, with every move that the agent might choose. If not, it is an estimate. */
    public boolean isExact() {
        return result.exact();
    }

    /**
     * Tells whether some opponent can get more than the game's value from the agent: true if a way was found, false if
     * the grade is exact and there is none, and else nothing.
     */
    public Optional<Boolean> exploitable() {
        return result.exploitable();
    }

    /** Returns the mistakes over all the positions that were tried. */
    public Mistakes mistakes() {
        return new Mistakes(result.mistakes());
    }

    /** Returns the mistakes over the positions that the agent's own play can reach, if the game was enumerated. */
    public Optional<Mistakes> reachableMistakes() {
        return result.reachable().map(Mistakes::new);
    }

    /** Returns how the agent does when it plays this side. */
    public SideGrade as(Side side) {
        return new SideGrade(result.sides().get(side == Side.X ? 0 : 1));
    }

    /** Returns the agent's results by the opponent's name, in the order of play. An enumerated game has none. */
    public Map<String, Match.Result> matches() {
        return Collections.unmodifiableMap(result.matches());
    }

    @Override
    public String toString() {
        if (!isComplete) {
            return "stopped before it was done";
        }
        return mistakes()
                + exploitable()
                        .map(found -> found ? ", exploitable" : ", not exploitable")
                        .orElse("")
                + (isExact() ? " (exact)" : " (an estimate)");
    }
}
