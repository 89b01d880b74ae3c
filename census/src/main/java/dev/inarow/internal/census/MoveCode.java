package dev.inarow.internal.census;

import dev.inarow.internal.board.Rules;

/** Packs a game's moves into words, the first in the highest bits. With gravity only the columns are kept. */
final class MoveCode {
    private final int choices;
    private final int bits;
    private final int perWord;
    private final boolean gravity;
    private final int[] lowestFreeCell;

    MoveCode(Rules rules) {
        gravity = MoveRestriction.of(rules) == MoveRestriction.GRAVITY;
        choices = gravity ? rules.grid().columns() : rules.grid().size();
        lowestFreeCell = new int[gravity ? choices : 0];
        bits = Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(choices - 1));
        perWord = (Long.SIZE - 1) / bits;
    }

    int wordsFor(int plies) {
        return Math.max(1, (plies + perWord - 1) / perWord);
    }

    void write(long[] words, int at, int ply, int cell) {
        int word = at + ply / perWord;
        words[word] = (words[word] & ~(((1L << bits) - 1) << shiftOf(ply))) | (long) (cell % choices) << shiftOf(ply);
    }

    /** Fills the array with the cells of a game's first moves. For one thread. */
    void read(long[] words, int at, int[] moves) {
        for (int column = 0; gravity && column < choices; column++) {
            lowestFreeCell[column] = column;
        }
        for (int ply = 0, word = at; ply < moves.length; word++) {
            for (int shift = shiftOf(0); shift >= 0 && ply < moves.length; shift -= bits) {
                int code = (int) (words[word] >>> shift) & ((1 << bits) - 1);
                moves[ply++] = gravity ? lowestFreeCell[code] : code;
                if (gravity) {
                    lowestFreeCell[code] += choices;
                }
            }
        }
    }

    private int shiftOf(int ply) {
        return bits * (perWord - 1 - ply % perWord);
    }
}
