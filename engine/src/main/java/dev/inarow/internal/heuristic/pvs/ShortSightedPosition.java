package dev.inarow.internal.heuristic.pvs;

import dev.inarow.internal.board.Start;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.runtime.budget.NodeCounter;
import java.util.function.LongSupplier;

/**
 * Shows {@link Pvs} a position as a weaker player would see it. It overlooks wins that take too many plies, and misjudges
 * each position by some amount, the same whenever it meets that position in a game.
 */
public final class ShortSightedPosition implements SearchPosition {
    private final SearchPosition position;
    private final int horizon;
    private final int maxError;
    private final LongSupplier gameKey;

    /**
     * @param horizon the most plies of a win or a loss that it knows without searching for it
     * @param maxError as a {@link HeuristicScore}
     * @param gameKey a random number for each game, which decides the errors
     */
    public ShortSightedPosition(SearchPosition position, int horizon, int maxError, LongSupplier gameKey) {
        this.position = position;
        this.horizon = horizon;
        this.maxError = maxError;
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
        int error = Math.floorMod(Hashing.ofWord(hash()) >>> Integer.SIZE, 2 * maxError + 1) - maxError;
        return HeuristicScore.clamp((long) position.estimate() + error);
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

    @Override
    public void rateMoves(MoveList list) {
        position.rateMoves(list);
    }
}
