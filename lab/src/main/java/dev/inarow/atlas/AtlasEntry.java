package dev.inarow.atlas;

import dev.inarow.game.Game;
import dev.inarow.game.Status;
import java.util.Optional;

/** Who wins a game from its start, and the grounds for that. Immutable. */
public final class AtlasEntry {
    /** The kinds of grounds. */
    public enum Basis {
        /** The solver found the result, and the checker accepted its proof. */
        PROVED,
        /** It follows from a proved entry. */
        DERIVED,
        /** It is somebody else's result, not checked here. */
        CITED,
        /** The result is not known. */
        OPEN
    }

    private final Game game;
    private final Status result;
    private final Basis basis;
    private final String why;

    /** An open game's result is {@link Status#PENDING}. */
    AtlasEntry(Game game, Status result, Basis basis, String why) {
        this.game = game;
        this.result = result;
        this.basis = basis;
        this.why = why;
    }

    static AtlasEntry proved(Game game, Status result) {
        String command = "inarow solve " + game.spec() + " --no-book --proof game.proof && inarow verify game.proof";
        return new AtlasEntry(game, result, Basis.PROVED, command);
    }

    public Game game() {
        return game;
    }

    /** Returns how the game ends with perfect play, unless it is open. */
    public Optional<Status> result() {
        return basis == Basis.OPEN ? Optional.empty() : Optional.of(result);
    }

    public Basis basis() {
        return basis;
    }

    /** Gives the command that proves it, the rule that derives it, the source, or what little is known. */
    public String why() {
        return why;
    }

    @Override
    public String toString() {
        return game.spec() + ": " + (basis == Basis.OPEN ? basis : result + ", " + basis);
    }
}
