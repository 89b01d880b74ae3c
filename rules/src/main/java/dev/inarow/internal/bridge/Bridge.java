package dev.inarow.internal.bridge;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.SetUpBuilder;
import dev.inarow.game.Side;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.board.Start;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Converts between the API's immutable values and the rules, boards and move sequences that internal code works on. */
public final class Bridge {
    // Public getters would put internal types into the API, so these reach in, as the classes' own module may.
    private static final VarHandle RULES_OF_GAME = field(Game.class, "rules", Rules.class);
    private static final VarHandle START_OF_POSITION = field(Position.class, "start", Start.class);

    private Bridge() {}

    private static VarHandle field(Class<?> owner, String name, Class<?> type) {
        try {
            return MethodHandles.privateLookupIn(owner, MethodHandles.lookup()).findVarHandle(owner, name, type);
        } catch (ReflectiveOperationException renamed) {
            throw new LinkageError(owner.getSimpleName() + " has no field '" + name + "'.", renamed);
        }
    }

    public static Rules rulesOf(Game game) {
        return (Rules) RULES_OF_GAME.get(game);
    }

    public static MoveSequence sequenceOf(Position position) {
        return MoveSequence.from(
                (Start) START_OF_POSITION.get(position),
                position.moves().stream().mapToInt(Cell::index).toArray());
    }

    public static Position positionOf(Game game, MoveSequence sequence) {
        Position position = sequence.start().isSetUp() ? positionOf(game, sequence.start()) : game.start();
        for (int index = 0; index < sequence.length(); index++) {
            position = position.play(game.cells().get(sequence.moveAt(index)));
        }
        return position;
    }

    private static Position positionOf(Game game, Start start) {
        Rules rules = rulesOf(game);
        SetUpBuilder setUp = game.setUp(sideOf(rules.sideAt(start.turnPly())));
        for (int i = 0; i < start.stoneCount(); i++) {
            setUp.place(sideOf(start.sideAt(i)), game.cells().get(start.cellAt(i)));
        }
        if (start.target() != Board.NONE) {
            setUp.sentTo(game.boards().get(start.target()));
        }
        return setUp.stonesLeft(rules.stonesLeftAt(start.turnPly())).build();
    }

    private static Side sideOf(int side) {
        return side == Board.X ? Side.X : Side.O;
    }

    /** Returns a new board, which the caller may change. */
    public static Board boardOf(Position position) {
        Board board = rulesOf(position.game()).newBoard();
        board.setUp(sequenceOf(position));
        return board;
    }
}
