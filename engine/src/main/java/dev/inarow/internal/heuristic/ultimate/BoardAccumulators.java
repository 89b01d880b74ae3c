package dev.inarow.internal.heuristic.ultimate;

import dev.inarow.internal.heuristic.nnue.Nnue;

/** The sum of the network's rows for every state of every board, so that a position takes one look-up a board. */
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

    /** Writes the sum at {@code from}, with one board changed, to {@code to}. */
    void change(long[] totals, int from, int to, int oldBoard, int newBoard) {
        for (int word = 0; word < words; word++) {
            totals[to + word] = totals[from + word] + accumulators[newBoard + word] - accumulators[oldBoard + word];
        }
    }

    /** Returns the handle of a board in some state. */
    int at(int board, int own, int other) {
        return (board * SmallBoard.STATES + SmallBoard.state(own, other)) * words;
    }
}
