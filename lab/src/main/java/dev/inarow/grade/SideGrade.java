package dev.inarow.grade;

import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.learning.grading.SideResult;
import dev.inarow.solve.Value;
import java.util.Optional;
import java.util.OptionalDouble;

/** How an agent does as X, or as O. Immutable. */
public final class SideGrade {
    private final SideResult result;

    SideGrade(SideResult result) {
        this.result = result;
    }

    /** Returns what perfect play gives this side, which may be unknown. */
    public Value value() {
        return result.value();
    }

    /** Tells whether some opponent holds the agent to less than that, or nothing if this is not known. */
    public Optional<Boolean> exploitable() {
        return result.exploitable();
    }

    /** Returns the end of a game in which an opponent does. Its {@link Position#moves} show how. */
    public Optional<Position> exploit() {
        return result.exploit();
    }

    /** Returns the agent's chance of a win, a draw or a loss against a random player, if the game was enumerated. */
    public OptionalDouble chanceAgainstRandom(Value outcome) {
        return result.odds().stream()
                .mapToDouble(odds -> switch (outcome) {
                    case WIN -> odds.win();
                    case DRAW -> odds.draw();
                    case LOSS -> odds.loss();
                    case UNKNOWN -> throw new InputException("A game ends in a win, a draw or a loss.");
                })
                .findFirst();
    }

    @Override
    public String toString() {
        return "value " + value()
                + exploit().map(end -> ", exploited by " + end).orElse("");
    }
}
