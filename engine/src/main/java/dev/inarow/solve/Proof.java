package dev.inarow.solve;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.runtime.store.StoredFile;
import dev.inarow.internal.solver.proof.ProofPlayer;
import dev.inarow.internal.solver.proof.ProofReader;
import dev.inarow.internal.solver.proof.ProofWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The proof of a position's value, for a separate checker to read, or to {@link #explain}. Immutable and thread-safe. */
public final class Proof {
    private final Game game;
    private final StoredFile format;
    private final byte[] body;
    private final Duration time;
    private @Nullable ProofReader reader;

    Proof(Game game, StoredFile format, byte[] body, Duration time) {
        this.game = game;
        this.format = format;
        this.body = body;
        this.time = time;
    }

    /**
     * Opens a proof's file. This does not check the proof: {@code Checker.check} does, and only a valid one can be believed.
     *
     * @throws InputException if it is not a proof, or is damaged
     */
    public static Proof read(Path file) throws IOException {
        StoredFile.Contents contents = ProofWriter.SET_UP_FORMAT.read(file);
        StoredFile format =
                contents.version() == ProofWriter.FORMAT.version() ? ProofWriter.FORMAT : ProofWriter.SET_UP_FORMAT;
        return new Proof(Game.of(contents.spec()), format, contents.bytes(), Duration.ZERO);
    }

    /** Returns the proof that ships for the game's empty board, if one does. */
    public static Optional<Proof> bundled(Game game) {
        return Bundle.bodyOfProof(game).map(body -> new Proof(game, ProofWriter.FORMAT, body, Duration.ZERO));
    }

    /** Returns the position whose value it proves. */
    public Position position() {
        return decoding(() -> Bridge.positionOf(game, reader().position()));
    }

    /** Returns how it says that the game ends under perfect play. */
    public Status result() {
        int winner = decoding(() -> reader().winner());
        return winner == Board.X ? Status.X_WINS : winner == Board.O ? Status.O_WINS : Status.DRAW;
    }

    byte[] body() {
        return body;
    }

    boolean isDraw() {
        return result() == Status.DRAW;
    }

    /**
     * Explains the winner's strategy at a position that follows the proof's own. In a draw it takes the strategy of the side
     * that is not to move at the proof's start, which is the one that has something to fear.
     *
     * @throws InputException if the moves do not pass through the proof's position, or the hero's leave the proof
     */
    public Explanation explain(Position position) {
        return explain(position, defaultHero());
    }

    /** As {@link #explain(Position)}, for the strategy of this side. A draw has one for each. */
    public Explanation explain(Position position, Side hero) {
        if (!hasStrategyFor(hero)) {
            throw new InputException(
                    "The proof shows that " + hero.opponent() + " wins, so it has no strategy for " + hero + ".");
        }
        int[] moves = movesSinceStart(position)
                .orElseThrow(() -> new InputException("The proof is about " + game
                        + (position().toString().isEmpty()
                                ? " from the empty board"
                                : (position().isFromSetUp() ? " from the set-up " : " after ") + position())
                        + ", and this position does not follow from that."));
        return decoding(() -> {
            ProofPlayer player = playerAfter(moves, hero);
            if (player.movesPlayed() < moves.length) {
                throw leftAt(position.ply() - moves.length + player.movesPlayed() + 1, position, hero, player.move());
            }
            return new Explanation(this, position, hero, player);
        });
    }

    private InputException leftAt(int ply, Position position, Side hero, int move) {
        return new InputException("Move " + ply + ", " + position.moves().get(ply - 1) + ", leaves the proof, which "
                + (move == Board.NONE
                        ? "knows no move for " + hero + " there."
                        : "has " + hero + " play " + game.cells().get(move) + " there."));
    }

    private Side defaultHero() {
        return isDraw() ? position().toMove().opponent() : result() == Status.X_WINS ? Side.X : Side.O;
    }

    private boolean hasStrategyFor(Side hero) {
        return isDraw() || hero == defaultHero();
    }

    /** Tells whether {@link #explain(Position)} can speak of the position. */
    boolean covers(Position position) {
        return movesSinceStart(position)
                .filter(moves ->
                        decoding(() -> playerAfter(moves, defaultHero()).movesPlayed() == moves.length))
                .isPresent();
    }

    private ProofPlayer playerAfter(int[] moves, Side hero) {
        return ProofPlayer.after(reader(), hero == Side.X ? Board.X : Board.O, moves);
    }

    private Optional<int[]> movesSinceStart(Position position) {
        Position start = position();
        Position earlier = position;
        while (earlier.ply() > 0 && !earlier.equals(start)) {
            earlier = earlier.undo();
        }
        return earlier.equals(start)
                ? Optional.of(position.moves().stream()
                        .skip(earlier.ply())
                        .mapToInt(Cell::index)
                        .toArray())
                : Optional.empty();
    }

    private synchronized ProofReader reader() {
        reader = reader != null ? reader : new ProofReader(Bridge.rulesOf(game), body, format);
        return reader;
    }

    /** The reader checks nothing, so a file whose checksum is right and whose steps are not fails in these ways. */
    private static <T> T decoding(Supplier<T> work) {
        try {
            return work.get();
        } catch (IndexOutOfBoundsException | UncheckedIOException | StackOverflowError garbled) {
            throw new InputException("The proof is not valid: its steps cannot be followed.", garbled);
        }
    }

    /**
     * Writes the file in one step.
     *
     * @throws InputException if that would replace something other than a proof
     */
    public void write(Path file) throws IOException {
        format.write(file, game.spec(), body);
    }

    /** Returns the size of the file in bytes. */
    public long byteCount() {
        return format.size(game.spec(), body);
    }

    /** Returns how long it took to put the proof together, once the value was known. */
    public Duration time() {
        return time;
    }

    /** Returns what {@link #write} would put in a file. */
    public byte[] toBytes() {
        return format.wrap(game.spec(), body).array();
    }
}
