package dev.inarow.internal.board;

/**
 * Finds a board's nth legal move without listing the others, so that a random move is cheap on any size of board. It
 * stands apart from the board, whose searches should not pay for it, and must be told of each move made or taken back.
 */
public sealed interface LegalMoveIndex {
    static LegalMoveIndex of(Board board) {
        return board instanceof UltimateBoard ultimate ? new BySmallBoard(ultimate) : new BySlot(board);
    }

    /** Returns what {@code board.legalMoves()[rank]} would. */
    int get(int rank);

    default void played(int cell) {}

    default void undone(int cell) {}

    /** Ultimate already counts the empty cells of each small board, so whole boards can be skipped. */
    record BySmallBoard(UltimateBoard board) implements LegalMoveIndex {
        @Override
        public int get(int rank) {
            return board.legalMoveAt(rank);
        }
    }

    /**
     * Counts the open slots in a Fenwick tree. A slot is a cell, or under gravity a column, and holds one legal move
     * until its last cell is played. Either way, those last cells are the final ones of the grid, in the slots' order.
     */
    final class BySlot implements LegalMoveIndex {
        private final Board board;
        private final int slots;
        private final int lastCellOfFirstSlot;

        /** Node i, from 1, counts the open ones among the {@code lowestOneBit(i)} slots that end with slot i - 1. */
        private final int[] tree;

        private BySlot(Board board) {
            this.board = board;
            int cells = board.rules().grid().size();
            slots = board instanceof GravityBoard ? board.rules().grid().columns() : cells;
            lastCellOfFirstSlot = cells - slots;
            tree = new int[slots + 1];
            for (int node = 1; node <= slots; node++) {
                tree[node] += board.stoneAt(lastCellOfFirstSlot + node - 1) == Board.EMPTY ? 1 : 0;
                int parent = node + Integer.lowestOneBit(node);
                if (parent <= slots) {
                    tree[parent] += tree[node];
                }
            }
        }

        @Override
        public int get(int rank) {
            int slot = 0;
            int toSkip = rank;
            for (int span = Integer.highestOneBit(slots); span > 0; span /= 2) {
                if (slot + span <= slots && tree[slot + span] <= toSkip) {
                    slot += span;
                    toSkip -= tree[slot];
                }
            }
            return board instanceof GravityBoard gravity ? gravity.landing(slot) : slot;
        }

        @Override
        public void played(int cell) {
            add(cell, -1);
        }

        @Override
        public void undone(int cell) {
            add(cell, 1);
        }

        private void add(int cell, int change) {
            int slot = cell - lastCellOfFirstSlot;
            if (slot < 0) {
                return;
            }
            for (int node = slot + 1; node <= slots; node += Integer.lowestOneBit(node)) {
                tree[node] += change;
            }
        }
    }
}
