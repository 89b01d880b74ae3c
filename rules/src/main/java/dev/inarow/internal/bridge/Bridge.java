package dev.inarow.internal.bridge;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Converts between the API's immutable values and the rules, boards and move sequences that internal code works on. */
public final class Bridge {
    /** A public getter would put an internal type into the API, so this reads the field, as its own module may. */
    private static final VarHandle RULES_OF_GAME = findRulesOfGame();

    private Bridge() {}

    private static VarHandle findRulesOfGame() {
        try {
            return MethodHandles.privateLookupIn(Game.class, MethodHandles.lookup())
                    .findVarHandle(Game.class, "rules", Rules.class);
        } catch (ReflectiveOperationException renamed) {
            throw new LinkageError("Game has no field 'rules'.", renamed);
        }
    }

    public static Rules rulesOf(Game game) {
        return (Rules) RULES_OF_GAME.get(game);
    }

    public static MoveSequence sequenceOf(Position position) {
        return MoveSequence.fromEmptyBoard(
                position.moves().stream().mapToInt(Cell::index).toArray());
    }

    public static Position positionOf(Game game, MoveSequence sequence) {
        Position position = game.start();
        for (int index = 0; index < sequence.length(); index++) {
            position = position.play(game.cells().get(sequence.moveAt(index)));
        }
        return position;
    }

    /** Returns a new board, which the caller may change. */
    public static Board boardOf(Position position) {
        Board board = rulesOf(position.game()).newBoard();
        board.setUp(sequenceOf(position));
        return board;
    }
}
