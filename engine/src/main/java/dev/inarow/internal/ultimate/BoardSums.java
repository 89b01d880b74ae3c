package dev.inarow.internal.ultimate;

import dev.inarow.internal.net.Network;

/** The sum of the network's rows for every state of every board, so that a position takes one look-up a board. */
final class BoardSums {
    private final int words;
    private final long[] sums;

    BoardSums(Network network) {
        words = network.words();
        sums = new long[(UltimateDesign.LARGE + 1) * Square.STATES * words];
        for (int own = 0; own <= Square.ALL; own++) {
            for (int other = 0; other <= Square.ALL; other = ((other | own) + 1) & ~own) {
                boolean occurs =
                        own == Square.ALL || other == Square.ALL || !(Square.holdsLine(own) || Square.holdsLine(other));
                // Under the majority rule the board of boards may hold lines.
                for (int board = occurs ? 0 : UltimateDesign.LARGE; board <= UltimateDesign.LARGE; board++) {
                    int at = at(board, own, other);
                    UltimateDesign.boardFeatures(board, own, other, feature -> network.add(feature, sums, at));
                }
            }
        }
    }

    /** Writes the sum at {@code from}, with one board changed, to {@code to}. */
    void change(long[] totals, int from, int to, int oldBoard, int newBoard) {
        for (int word = 0; word < words; word++) {
            totals[to + word] = totals[from + word] + sums[newBoard + word] - sums[oldBoard + word];
        }
    }

    /** Returns the handle of a board in some state. */
    int at(int board, int own, int other) {
        return (board * Square.STATES + Square.state(own, other)) * words;
    }
}
