package dev.inarow.internal.heuristic.pvs;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Start;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.runtime.budget.NodeCounter;
import java.util.function.LongSupplier;

/**
 * Shows {@link Pvs} a position as a weaker player would see it. It does not know wins that take too many plies, thinks of some
 * moves only after all the others, and misjudges each position by some amount. It errs alike whenever it meets a position
 * in one game.
 */
public final class ShortSightedPosition implements SearchPosition {
    private static final int MAX_ERROR = 4 * HeuristicScore.PER_LOGIT;
    private static final double MAX_SHARE_OVERLOOKED = 0.9;
    private static final int DEMOTION = 16 * MoveList.PER_LOGIT;

    private final SearchPosition position;
    private final int horizon;
    private final double carelessness;
    private final LongSupplier gameKey;

    /**
     * @param horizon the most plies of a win or a loss that it knows without searching for it
     * @param carelessness from 0 to 1: how many moves it overlooks, and how far it misjudges
     * @param gameKey a random number for each game, which decides the errors
     */
    public ShortSightedPosition(SearchPosition position, int horizon, double carelessness, LongSupplier gameKey) {
        this.position = position;
        this.horizon = horizon;
        this.carelessness = carelessness;
        this.gameKey = gameKey;
    }

    /** It differs from game to game, so that the table brings back no errors of an earlier one. */
    @Override
    public long hash() {
        return position.hash() ^ gameKey.getAsLong();
    }

    @Override
    public int outcome() {
        int outcome = position.outcome();
        boolean isFarOff = (HeuristicScore.isWin(outcome) || HeuristicScore.isLoss(outcome))
                && HeuristicScore.plies(outcome) > horizon;
        return isFarOff ? HeuristicScore.NONE : outcome;
    }

    @Override
    public int forcedWin(int depth, NodeCounter counter) {
        int plies = position.forcedWin(depth, counter);
        return plies > horizon ? 0 : plies;
    }

    @Override
    public int estimate() {
        double error = carelessness * MAX_ERROR * (2 * chance(hash()) - 1);
        return HeuristicScore.clamp(position.estimate() + (long) error);
    }

    @Override
    public void rateMoves(MoveList list) {
        position.rateMoves(list);
        long hash = hash();
        for (int index = 0; index < list.size(); index++) {
            if (chance(hash ^ Hashing.zobrist(list.cell(index), Board.EMPTY)) < carelessness * MAX_SHARE_OVERLOOKED) {
                list.raise(index, -DEMOTION);
            }
        }
    }

    /** Returns a number from 0 up to 1 that the key decides. */
    private static double chance(long key) {
        return (Hashing.ofWord(key) >>> Integer.SIZE) * 0x1p-32;
    }

    @Override
    public int cells() {
        return position.cells();
    }

    @Override
    public PruningParameters pruning() {
        return position.pruning();
    }

    @Override
    public Start start() {
        return position.start();
    }

    @Override
    public void changeStart(Start start) {
        position.changeStart(start);
    }

    @Override
    public int ply() {
        return position.ply();
    }

    @Override
    public int moveAt(int earlierPly) {
        return position.moveAt(earlierPly);
    }

    @Override
    public int toMove() {
        return position.toMove();
    }

    @Override
    public void play(int cell) {
        position.play(cell);
    }

    @Override
    public void undo() {
        position.undo();
    }

    @Override
    public boolean mustAnswer() {
        return position.mustAnswer();
    }

    @Override
    public void listMoves(MoveList list) {
        position.listMoves(list);
    }
}
