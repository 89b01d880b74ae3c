package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.runtime.random.FastRandom;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** One game as a student meets it. In self-play the student moves for both sides. An opponent's moves just happen. */
public final class Episode {
    private static final int LONGEST_START = 24;
    final FastRandom dice;
    final Board board;

    private final ModelEvaluator judge;
    private final int[] legalMoves;
    private final @Nullable ToIntFunction<Board> opponent;
    private int studentSide;
    private int firstPly;
    private long number;

    public Episode(ModelEvaluator judge, FastRandom dice, @Nullable ToIntFunction<Board> opponent) {
        this.judge = judge;
        this.dice = dice;
        this.opponent = opponent;
        board = judge.board();
        legalMoves = new int[board.rules().grid().size()];
    }

    /**
     * Sets up a game. An <em>exploring start</em> opens it with some random moves, so that the student also meets
     * positions that good play never reaches.
     */
    public void begin(long game, float exploringStarts) {
        number = game + 1;
        studentSide = game % 2 == 0 ? Board.X : Board.O;
        judge.setUp(MoveSequence.EMPTY_BOARD);
        int plies = dice.fraction() < exploringStarts
                ? 1 + dice.below(Math.min(LONGEST_START, board.rules().grid().size()))
                : 0;
        while (board.ply() < plies && !isOver()) {
            int count = board.listMoves(legalMoves);
            judge.play(legalMoves[dice.below(count)]);
        }
        if (isOver()) {
            judge.undo();
        }
        firstPly = board.ply();
        letOpponentMove();
    }

    /** Plays the student's move, and any that the opponent makes in reply. */
    void step(int cell) {
        judge.play(cell);
        letOpponentMove();
    }

    private void letOpponentMove() {
        while (opponent != null && !isOver() && board.toMove() != studentSide) {
            judge.play(opponent.applyAsInt(board));
        }
    }

    public boolean isOver() {
        return board.status() != Board.PENDING;
    }

    /** Returns the student's side. In self-play too, the games take turns at having each. */
    int side() {
        return studentSide;
    }

    /** Counts the games of a run from 1. */
    long number() {
        return number;
    }

    int toMove() {
        return board.toMove();
    }

    /** Returns where the exploring start ended. */
    int firstPly() {
        return firstPly;
    }

    /** Returns 1, 0 or -1, once the game is over. */
    int reward(int side) {
        return ModelEvaluator.sign(side) * ModelEvaluator.resultForX(board.status());
    }

    /** Returns what turns a value for the side now to move into one for {@code side}. */
    int sign(int side) {
        return board.toMove() == side ? 1 : -1;
    }
}
