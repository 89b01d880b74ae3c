package dev.inarow.internal.atlas;

import dev.inarow.game.Status;
import java.util.Locale;

/**
 * A game's value from the start, and why it is believed.
 *
 * @param result {@link Status#PENDING} if it is open
 */
public record AtlasRow(String spec, Status result, Basis basis, String why) {
    public enum Basis {
        /** The solver found it and the checker accepted the proof. */
        PROVED,
        /** It follows from a proved entry. */
        DERIVED,
        CITED,
        OPEN;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static AtlasRow proved(String spec, Status result) {
        return new AtlasRow(
                spec,
                result,
                Basis.PROVED,
                "inarow solve " + spec + " --no-book --proof game.proof && inarow verify game.proof");
    }

    static Status resultOf(String winner) {
        return switch (winner) {
            case "x" -> Status.X_WINS;
            case "o" -> Status.O_WINS;
            case "draw" -> Status.DRAW;
            default -> throw new IllegalArgumentException(winner);
        };
    }
}
