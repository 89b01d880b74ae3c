package dev.inarow.record;

import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A saved game: its moves and their variations, its players and its result. Immutable.
 *
 * <pre>{@code String sgf = RecordFormat.SGF.write(GameRecord.of(position).withNames("Black", "White"));}</pre>
 */
public final class GameRecord {
    private final Position position;
    private final Details details;

    /** Changed only in a fresh copy, before a record holds it. */
    private static final class Details {
        String nameOfX = "";
        String nameOfO = "";
        List<Duration> moveTimes = List.of();

        @Nullable
        Side forfeitedBy;

        String forfeitReason = "";
        long number;

        /** Null if the record holds just its position's moves. */
        @Nullable
        MoveNode tree;

        Details copy() {
            Details copy = new Details();
            copy.nameOfX = nameOfX;
            copy.nameOfO = nameOfO;
            copy.tree = tree;
            copy.moveTimes = moveTimes;
            copy.forfeitedBy = forfeitedBy;
            copy.forfeitReason = forfeitReason;
            copy.number = number;
            return copy;
        }
    }

    private GameRecord(Position position, Details details) {
        this.position = position;
        this.details = details;
    }

    /** Makes a record of the moves that led to the position, with no names. */
    public static GameRecord of(Position position) {
        return new GameRecord(position, new Details());
    }

    /** Makes a record of a file's tree, and refuses it if its main line breaks the rules. */
    static GameRecord of(MoveNode root) {
        List<MoveNode> mainLine = root.mainLine();
        return of(mainLine.get(mainLine.size() - 1).position()).with(changed -> changed.tree = root);
    }

    private GameRecord with(Consumer<Details> change) {
        Details changed = details.copy();
        change.accept(changed);
        return new GameRecord(position, changed);
    }

    public GameRecord withNames(String x, String o) {
        return with(changed -> {
            changed.nameOfX = x;
            changed.nameOfO = o;
        });
    }

    /** Adds how long each move took. There must be a time for every move. */
    public GameRecord withMoveTimes(List<Duration> times) {
        if (times.size() != position.ply()) {
            throw new IllegalArgumentException(
                    "The game has " + position.ply() + " moves, but there are " + times.size() + " times.");
        }
        return with(changed -> changed.moveTimes = List.copyOf(times));
    }

    /** Adds a loss that the board does not show: by resigning, on time, or by an illegal move. */
    public GameRecord withForfeit(Side loser, String reason) {
        return with(changed -> {
            changed.forfeitedBy = loser;
            changed.forfeitReason = reason;
        });
    }

    /** Adds the game's place in its match, counted from 1. */
    public GameRecord withNumber(long number) {
        return with(changed -> changed.number = number);
    }

    /** Keeps only the moves of the {@link #position}, and so drops variations, comments and passes. */
    public GameRecord withoutVariations() {
        return with(changed -> changed.tree = null);
    }

    /** Returns the position at the end of the main line. */
    public Position position() {
        return position;
    }

    /**
     * Returns the position after so many of the main line's moves. A move is one stone; passes and set-ups do not count.
     *
     * @throws InputException if the main line is shorter
     */
    public Position positionAfter(int moves) {
        List<MoveNode> mainLine = tree().mainLine();
        int played = 0;
        for (int at = 1; at < mainLine.size(); at++) {
            if (mainLine.get(at).move().isPresent() && played++ == moves) {
                return mainLine.get(at - 1).position();
            }
        }
        if (played != moves) {
            throw new InputException("The game has " + Wording.count(played, "move")
                    + ", so there is no position after move " + moves + ".");
        }
        return position;
    }

    /** Returns the root of the tree of variations. Its position is the one that the game starts from. */
    public MoveNode tree() {
        return details.tree != null ? details.tree : MoveNode.lineTo(position);
    }

    /** Returns the name of a side's player, which is empty if the record has none. */
    public String nameOf(Side side) {
        return side == Side.X ? details.nameOfX : details.nameOfO;
    }

    /** Returns how the game ended, on the board or by forfeit. */
    public Status result() {
        return forfeitedBy()
                .map(loser -> loser == Side.X ? Status.O_WINS : Status.X_WINS)
                .orElse(position.status());
    }

    /** Returns the side that lost though the board does not show it. */
    public Optional<Side> forfeitedBy() {
        return Optional.ofNullable(details.forfeitedBy);
    }

    /** Returns why the game was forfeited, which is empty if it was not, or if the record does not say. */
    public String forfeitReason() {
        return details.forfeitReason;
    }

    /** Lists how long each move took. The list is empty if the record has no times. */
    public List<Duration> moveTimes() {
        return details.moveTimes;
    }

    /** Returns the game's place in its match or database, counted from 1, or 0 if it has none. */
    public long number() {
        return details.number;
    }

    /** Returns the record as SGF. */
    @Override
    public String toString() {
        return RecordFormat.SGF.write(this);
    }
}
