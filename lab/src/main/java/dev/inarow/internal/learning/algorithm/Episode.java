package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.runtime.random.FastRandom;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** One training game. In self-play the learner moves for both sides; an opponent is part of the environment. */
public final class Episode {
    private static final int MAX_START_PLIES = 24;
    final FastRandom random;
    final Board board;

    private final ModelEvaluator evaluator;
    private final int[] legalMoves;
    private final @Nullable ToIntFunction<Board> opponent;
    private int learnerSide;
    private int firstPly;
    private long number;

    public Episode(ModelEvaluator evaluator, FastRandom random, @Nullable ToIntFunction<Board> opponent) {
        this.evaluator = evaluator;
        this.random = random;
        this.opponent = opponent;
        board = evaluator.board();
        legalMoves = new int[board.rules().grid().size()];
    }

    /**
     * Sets up a game. An <em>exploring start</em> opens it with some random moves, so that the learner also meets
     * positions that good play never reaches.
     */
    public void begin(long game, float exploringStarts) {
        number = game + 1;
        learnerSide = game % 2 == 0 ? Board.X : Board.O;
        evaluator.setUp(MoveSequence.EMPTY_BOARD);
        int plies = random.fraction() < exploringStarts
                ? 1
                        + random.below(
                                Math.min(MAX_START_PLIES, board.rules().grid().size()))
                : 0;
        while (board.ply() < plies && !isOver()) {
            int count = board.listMoves(legalMoves);
            evaluator.play(legalMoves[random.below(count)]);
        }
        if (isOver()) {
            evaluator.undo();
        }
        firstPly = board.ply();
        letOpponentMove();
    }

    /** Plays the learner's move, and any that the opponent makes in reply. */
    void step(int cell) {
        evaluator.play(cell);
        letOpponentMove();
    }

    private void letOpponentMove() {
        while (opponent != null && !isOver() && board.toMove() != learnerSide) {
            evaluator.play(opponent.applyAsInt(board));
        }
    }

    public boolean isOver() {
        return board.status() != Board.PENDING;
    }

    /** Returns the learner's side. It alternates from game to game, in self-play too. */
    int side() {
        return learnerSide;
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
    int signFor(int side) {
        return board.toMove() == side ? 1 : -1;
    }
}
