package dev.inarow.internal.heuristic.connect6;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.heuristic.pattern.CellPatterns;
import dev.inarow.internal.heuristic.pattern.LinePatterns;
import dev.inarow.internal.heuristic.pattern.PatternBoard;
import java.util.Arrays;

/**
 * One side's threats in Connect6, and whether one turn can block them all. A threat is a line that lacks at most two
 * stones, and is kept as the pair of its empty places (the same place twice if it lacks one). A stone on either blocks
 * it, so the question is whether two places hit every pair:
 *
 * <pre>
 *   a b X X X X c d     The threats are (a, b), (b, c) and (c, d). Stones on b and d hit all three; no one stone does.
 * </pre>
 */
final class Connect6Threats {
    private static final int NO_PLACE = -1;

    private final PatternBoard board;
    private final int length;
    /** The empty places that are in some threat. */
    private final int[] places;
    /** The threats, two places each. */
    private int[] pairs = new int[64];

    private int placeCount;
    private int pairsEnd;

    // The position and the side whose threats these are, so that they are gathered only once.
    private long hash;
    private int owner;

    Connect6Threats(PatternBoard board, int length) {
        this.board = board;
        this.length = length;
        places = new int[board.padded.placeOfCell.length];
    }

    /** Brings this object up to date with the threats of {@code side} on the board as it is now, and returns it. */
    Connect6Threats of(int side) {
        if (side != owner || board.hash() != hash) {
            owner = side;
            hash = board.hash();
            gather();
        }
        return this;
    }

    private void gather() {
        placeCount = 0;
        pairsEnd = 0;
        int wanted = board.count(owner, CellPatterns.NEARLY_WINS);
        for (int i = board.nearbyCount() - 1; placeCount < wanted; i--) {
            int place = board.nearby(i);
            if (board.has(place, owner, CellPatterns.NEARLY_WINS)) {
                places[placeCount++] = place;
                for (int direction = 0; direction < CellPatterns.DIRECTIONS; direction++) {
                    if (board.linePattern(place, owner, direction) >= LinePatterns.line(2) - 2) {
                        gatherLines(place, board.padded.steps[direction]);
                    }
                }
            }
        }
    }

    /** Adds the threats along one direction whose first empty place this is, so that each is added once. */
    private void gatherLines(int place, int step) {
        for (int before = 0;
                before == 0 || (before < length && board.stoneAt(place - before * step) == owner);
                before++) {
            int partner = place;
            int lacks = 1;
            for (int offset = 1; offset < length - before; offset++) {
                int stone = board.stoneAt(place + offset * step);
                partner = stone == Board.EMPTY ? place + offset * step : partner;
                lacks += stone == owner ? 0 : stone == Board.EMPTY ? 1 : length;
            }
            if (lacks <= 2) {
                pairs = pairsEnd == pairs.length ? Arrays.copyOf(pairs, 2 * pairsEnd) : pairs;
                pairs[pairsEnd++] = place;
                pairs[pairsEnd++] = partner;
            }
        }
    }

    int placeCount() {
        return placeCount;
    }

    int place(int index) {
        return places[index];
    }

    /** Tells whether so many stones, two at most, can block every threat. */
    boolean canBlock(int stones) {
        return pairsEnd == 0 || (stones > 0 && (canBlockWith(pairs[0], stones) || canBlockWith(pairs[1], stones)));
    }

    /** Tells whether so many stones can block every threat, if one of them is on this place. */
    boolean canBlockWith(int place, int stones) {
        int missed = firstMissed(place, NO_PLACE);
        return missed == pairsEnd
                || (stones > 1
                        && (firstMissed(place, pairs[missed]) == pairsEnd
                                || firstMissed(place, pairs[missed + 1]) == pairsEnd));
    }

    /** Returns the index of the first threat that neither place blocks, or {@link #pairsEnd}. */
    private int firstMissed(int first, int second) {
        int at = 0;
        while (at < pairsEnd
                && (pairs[at] == first || pairs[at] == second || pairs[at + 1] == first || pairs[at + 1] == second)) {
            at += 2;
        }
        return at;
    }
}
