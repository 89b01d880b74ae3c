package dev.inarow.game;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.geometry.Grid;
import dev.inarow.internal.notation.Diagram;
import dev.inarow.internal.notation.MoveOrder;
import java.util.List;
import java.util.Optional;

/** Makes the position of a board that has been read, whose text may or may not show whose turn it is. */
final class DiagramPosition {
    private final Game game;
    private final Rules rules;
    private final Diagram diagram;
    private final Diagram.Turn shown;

    DiagramPosition(Game game, Diagram diagram) {
        this.game = game;
        this.diagram = diagram;
        rules = game.rules();
        shown = diagram.turn();
    }

    /** Returns the set-up with the turn that the user gave, such as {@code o} or {@code o:b2}. */
    Position setUpWith(String turn) {
        SetUpBuilder setUp = SetUpNotation.begin(game, turn);
        return turn.contains(":") ? withStones(setUp) : withAllShown(setUp);
    }

    /** Returns the position that play reaches, unless the drawing shows a turn that play would not give. */
    Position asShown() {
        if (rules.hasSmallBoards()) {
            return withAllShown(game.setUp(moverInUltimate()));
        }
        if (shown.toMove() == Board.EMPTY) {
            return reachedOrExplained();
        }
        Position setUp = withAllShown(game.setUp(Side.of(shown.toMove())));
        return reached(diagram.stones()).filter(setUp::equals).orElse(setUp);
    }

    private Position reachedOrExplained() {
        try {
            return playedOut(diagram.stones());
        } catch (InputException unreachable) {
            Optional<Position> swapped = reached(diagram.swapped());
            Optional<String> objection = diagram.objectionToSwapping();
            if (swapped.isPresent() && objection.isEmpty()) {
                return swapped.get();
            }
            throw new InputException(
                    unreachable.getMessage() + (swapped.isPresent() ? " " + objection.get() : "") + advice(),
                    unreachable);
        }
    }

    private Optional<Position> reached(byte[] stones) {
        try {
            return Optional.of(playedOut(stones));
        } catch (InputException unreachable) {
            return Optional.empty();
        }
    }

    private Position playedOut(byte[] stones) {
        Position position = game.start();
        for (int cell : MoveOrder.find(rules, stones).toArray()) {
            position = position.play(new Cell(rules.grid(), cell));
        }
        return position;
    }

    private String advice() {
        if (rules.hasGravity() && diagram.hasFloatingStone(rules.grid())) {
            return " Rows are read from the top down, also in a flat list; yours may go from the bottom up, or by columns.";
        }
        try {
            withStones(game.setUp(Side.X));
            return " To take the stones as they are, add --to-move x or --to-move o.";
        } catch (InputException noSetUpEither) {
            return "";
        }
    }

    private Side moverInUltimate() {
        if (shown.lastMove() != Board.NONE) {
            return Side.of(diagram.stones()[shown.lastMove()]).opponent();
        }
        if (shown.toMove() != Board.EMPTY) {
            return Side.of(shown.toMove());
        }
        if (diagram.isEmpty()) {
            return Side.X;
        }
        throw new InputException(
                "Ultimate needs moves, or a board with --to-move, since its stones do not tell which small"
                        + " board is to be played. With --to-move o:b2, O must play in b2; with --to-move o, anywhere.");
    }

    private Position withAllShown(SetUpBuilder setUp) {
        if (rules.hasSmallBoards()) {
            smallBoardShown().ifPresent(setUp::sentTo);
        }
        if (shown.stonesLeft() > 0 && shown.stonesLeft() < diagram.emptyCells()) {
            setUp.stonesLeft(shown.stonesLeft());
        }
        return withStones(setUp);
    }

    /** The last move sends to the small board in its own place. A set-up has no last move, but marks the legal cells. */
    private Optional<Cell> smallBoardShown() {
        Grid small = rules.geometry().grid();
        if (shown.lastMove() != Board.NONE) {
            Cell last = game.cells().get(shown.lastMove());
            return Optional.of(
                    new Cell(small, small.cellAt(last.column() % small.columns(), last.row() % small.rows())));
        }
        List<Cell> boards = shown.playable().stream()
                .map(game.cells()::get)
                .map(cell -> new Cell(small, small.cellAt(cell.column() / small.columns(), cell.row() / small.rows())))
                .distinct()
                .toList();
        return boards.size() == 1 ? Optional.of(boards.get(0)) : Optional.empty();
    }

    private Position withStones(SetUpBuilder setUp) {
        byte[] stones = diagram.stones();
        for (int cell = 0; cell < stones.length; cell++) {
            if (stones[cell] != Board.EMPTY) {
                setUp.place(Side.of(stones[cell]), game.cells().get(cell));
            }
        }
        return setUp.build();
    }
}
