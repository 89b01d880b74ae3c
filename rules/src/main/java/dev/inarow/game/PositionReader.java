package dev.inarow.game;

import dev.inarow.input.InputException;
import dev.inarow.internal.notation.CellSymbols;
import dev.inarow.internal.notation.Diagram;
import dev.inarow.internal.notation.DiagramReader;
import dev.inarow.internal.notation.MoveReader;
import dev.inarow.internal.notation.NotAGame;
import dev.inarow.internal.text.Wording;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a position in whatever form it comes: moves, a board, or a set-up. The command line and the server read theirs with
 * it. Immutable.
 *
 * <pre>{@code Position position = PositionReader.of(game).withColumnsFrom(0).read("[3, 3, 4, 2]");}</pre>
 */
public final class PositionReader {
    private static final Pattern SGF = Pattern.compile("\\s*\\(\\s*;");

    private final Game game;
    private final int firstColumn;
    private final @Nullable String turn;

    private PositionReader(Game game, int firstColumn, @Nullable String turn) {
        this.game = game;
        this.firstColumn = firstColumn;
        this.turn = turn;
    }

    public static PositionReader of(Game game) {
        return new PositionReader(game, 1, null);
    }

    /**
     * Gives the leftmost column this number, in place of 1, in the moves of a game with gravity.
     *
     * @throws InputException unless it is 0 or 1
     */
    public PositionReader withColumnsFrom(int first) {
        if (first != 0 && first != 1) {
            throw new InputException("Columns count from 0 or from 1, not from " + first + ".");
        }
        return new PositionReader(game, first, turn);
    }

    /**
     * Takes each board for a {@linkplain Game#setUp set-up}, which play need not reach.
     *
     * @param turn {@code x} or {@code o}. It may add the stones left in the turn ({@code o:1}), or in Ultimate the small board
     *     to be played ({@code o:b2})
     * @throws InputException if the game has no such turn
     */
    public PositionReader withToMove(String turn) {
        SetUpNotation.begin(game, turn);
        return new PositionReader(game, firstColumn, turn);
    }

    /**
     * Reads a board, and plays the moves from it.
     *
     * @throws InputException if either cannot be read, a move is illegal, or the board is no set-up and play cannot reach it
     */
    public Position read(String board, String moves) {
        return play(positionOf(DiagramReader.parse(game.rules(), board)), moves);
    }

    /**
     * Reads moves from the start, or a board, or a set-up as {@link Game#parseSetUp} does.
     *
     * @throws InputException if the text is none of these
     */
    public Position read(String text) {
        return readAny(text).position();
    }

    /**
     * Counts the moves that {@link #read(String)} makes up: those that put down the stones of a board which is no set-up.
     *
     * @throws InputException if the text is no position
     */
    public int madeUpMovesIn(String text) {
        Reading reading = readAny(text);
        return reading.isBoard() ? reading.position().ply() : 0;
    }

    private record Reading(Position position, boolean isBoard) {}

    private Reading readAny(String text) {
        if (DiagramReader.looksLikeDiagram(text, game.cells().size())) {
            return readBoardOrSetUp(text, null);
        }
        Position position;
        try {
            position = play(game.start(), text);
        } catch (InputException notMoves) {
            return readBoardOrSetUp(text, notMoves);
        }
        if (turn == null) {
            return new Reading(position, false);
        }
        if (position.ply() > 0) {
            throw new InputException(
                    "The side to move is given for a board, but these are moves, which tell it themselves.");
        }
        return new Reading(SetUpNotation.begin(game, turn).build(), false);
    }

    /** {@code notMoves} is why the text is not moves, if it could have been. */
    private Reading readBoardOrSetUp(String text, @Nullable InputException notMoves) {
        Diagram diagram;
        try {
            diagram = DiagramReader.parse(game.rules(), text);
        } catch (InputException notBoard) {
            Optional<String> otherThing = NotAGame.nameOf(text)
                    .or(() ->
                            Optional.of("SGF").filter(name -> SGF.matcher(text).lookingAt()));
            if (otherThing.isPresent()) {
                throw new InputException("This is " + otherThing.get() + ", not a position. " + MoveReader.FORMS + " "
                        + DiagramReader.FORMS + " A saved game goes with --record FILE.");
            }
            Optional<SetUpNotation.Line> line = SetUpNotation.split(text).filter(parts -> isBoard(parts.board()));
            if (line.isPresent()) {
                return new Reading(
                        withToMove(line.get().turn())
                                .read(line.get().board(), line.get().moves()),
                        false);
            }
            // Every move has a digit.
            boolean meantAsBoard = text.chars().noneMatch(Character::isDigit) && text.contains("\n");
            throw notMoves == null || meantAsBoard ? notBoard : notMoves;
        }
        if (notMoves != null) {
            refuseMistakenMoves(text, diagram, notMoves);
        }
        return new Reading(positionOf(diagram), true);
    }

    private boolean isBoard(String text) {
        try {
            DiagramReader.parse(game.rules(), text);
            return true;
        } catch (InputException notBoard) {
            return false;
        }
    }

    /** Bad moves can have the shape of a board, since digits may stand for its cells. */
    private void refuseMistakenMoves(String text, Diagram diagram, InputException notMoves) {
        boolean ofNumbers = diagram.symbols().kind() == CellSymbols.Kind.NUMBERS;
        if (!ofNumbers && diagram.isEmpty() && text.matches("(?=.*[0-9])[\\w\\h,;]*")) {
            throw notMoves;
        }
        if (ofNumbers && game.hasGravity() && withColumnsFrom(0).areMoves(text)) {
            throw new InputException(Wording.quote(text) + " has two readings: a board of 0, 1 and 2, which goes with"
                    + " --board, or columns that count from 0, which go with --columns-from 0.");
        }
    }

    private boolean areMoves(String text) {
        try {
            play(game.start(), text);
            return true;
        } catch (InputException notMoves) {
            return false;
        }
    }

    private Position play(Position start, String moves) {
        return start.play(moves, firstColumn);
    }

    private Position positionOf(Diagram diagram) {
        DiagramPosition board = new DiagramPosition(game, diagram);
        return turn == null ? board.asShown() : board.setUpWith(turn);
    }
}
