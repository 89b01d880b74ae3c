package dev.inarow.internal.heuristic.ultimate;

import dev.inarow.internal.heuristic.nnue.Nnue;

/**
 * The network's accumulator for each of the 3^9 states of each of the ten boards, worked out beforehand. A position's
 * accumulator is the sum of ten of these, so a move subtracts one and adds one, however many features it changes.
 */
final class BoardAccumulators {
    private final int words;
    private final long[] accumulators;

    BoardAccumulators(Nnue network) {
        words = network.words();
        accumulators = new long[(UltimateFeatures.LARGE + 1) * SmallBoard.STATES * words];
        for (int own = 0; own <= SmallBoard.ALL; own++) {
            for (int other = 0; other <= SmallBoard.ALL; other = ((other | own) + 1) & ~own) {
                boolean occurs = own == SmallBoard.ALL
                        || other == SmallBoard.ALL
                        || !(SmallBoard.holdsLine(own) || SmallBoard.holdsLine(other));
                // Under the majority rule the board of boards may hold lines.
                for (int board = occurs ? 0 : UltimateFeatures.LARGE; board <= UltimateFeatures.LARGE; board++) {
                    int at = at(board, own, other);
                    UltimateFeatures.boardFeatures(
                            board, own, other, feature -> network.add(feature, accumulators, at));
                }
            }
        }
    }

    /**
     * Copies the accumulator at {@code from} to {@code to}, with one board's state replaced. Both states come from
     * {@link #at}.
     */
    void change(long[] totals, int from, int to, int oldBoard, int newBoard) {
        for (int word = 0; word < words; word++) {
            totals[to + word] = totals[from + word] + accumulators[newBoard + word] - accumulators[oldBoard + word];
        }
    }

    /** Returns the index of the accumulator of a board in this state. */
    int at(int board, int own, int other) {
        return (board * SmallBoard.STATES + SmallBoard.state(own, other)) * words;
    }
}
