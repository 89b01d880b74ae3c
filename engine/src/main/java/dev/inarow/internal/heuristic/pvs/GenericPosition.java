package dev.inarow.internal.heuristic.pvs;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.board.Start;
import dev.inarow.internal.heuristic.tactics.Tactics;

/** Lets {@link Pvs} play any game, on the referee's own board. {@link Tactics} evaluates it and orders its moves. */
public final class GenericPosition implements SearchPosition {
    /** For boards too large to search whole. */
    public static final PruningParameters SELECTIVE = new PruningParameters(
            /* branchingFactor= */ 8,
            /* lateMoveFactor= */ 0.4,
            /* reductionPerLogit= */ 0.3,
            /* width= */ 10,
            /* futilityMargin= */ 0,
            /* futilityPlies= */ 0,
            /* historyWeight= */ 2);

    private final Board board;
    private final Tactics tactics;
    private final PruningParameters pruning;

    public GenericPosition(Rules rules, PruningParameters pruning) {
        this.pruning = pruning;
        board = rules.newBoard();
        tactics = Tactics.of(board);
    }

    @Override
    public int cells() {
        return board.rules().grid().size();
    }

    @Override
    public PruningParameters pruning() {
        return pruning;
    }

    @Override
    public Start start() {
        return board.start();
    }

    @Override
    public void changeStart(Start start) {
        tactics.changeStart(board.start(), start);
        board.setUp(MoveSequence.from(start));
    }

    @Override
    public int ply() {
        return board.ply();
    }

    @Override
    public int moveAt(int earlierPly) {
        return board.moveAt(earlierPly);
    }

    @Override
    public int toMove() {
        return board.toMove();
    }

    @Override
    public long hash() {
        return board.hash();
    }

    @Override
    public void play(int cell) {
        int side = board.toMove();
        board.play(cell);
        tactics.played(cell, side);
    }

    @Override
    public void undo() {
        int cell = board.moveAt(board.ply() - 1);
        board.undo();
        tactics.undone(cell, board.toMove());
    }

    @Override
    public int outcome() {
        return board.status() == Board.PENDING
                ? HeuristicScore.NONE
                : HeuristicScore.ofEnd(board.status(), board.toMove());
    }

    @Override
    public boolean mustAnswer() {
        return tactics.onlyMove() != Board.NONE;
    }

    @Override
    public int estimate() {
        return HeuristicScore.clamp(tactics.evaluation(toMove()) - tactics.evaluation(Board.opponent(toMove())));
    }

    @Override
    public void listMoves(MoveList list) {
        int only = tactics.onlyMove();
        if (only != Board.NONE) {
            list.add(only, 0);
            return;
        }
        for (int cell = board.nextMove(Board.NONE); cell != Board.NONE; cell = board.nextMove(cell)) {
            long priority = tactics.priority(cell);
            list.add(cell, Long.signum(priority) * roughLog((float) (1 + Math.abs(priority))));
        }
    }

    /** Returns about 256 times the logarithm to base 2, which is what the top bits of a float hold. */
    private static int roughLog(float number) {
        return (Float.floatToRawIntBits(number) - Float.floatToRawIntBits(1)) >> 15;
    }
}
