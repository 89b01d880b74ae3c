package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.LineRule;
import dev.inarow.internal.board.Rules;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A table of <em>line patterns</em>: what a stone would make along one direction, given the cells on either side of it.
 * Those cells are the digits of a <em>key</em> to base 3: 0 for empty, 1 for an own stone, and 2 for the opponent's or
 * the edge. Patterns are numbered from the weakest. In Gomoku, with the new stone on *:
 *
 * <pre>
 *   0       dead: no room for five     . O . . * O . . .
 *   1, 2    a lone stone               . . . . * . . . .
 *   3       a closed two               . . O X * . . . .
 *   4 to 6  an open two                . . . X * . . . .
 *   7       a closed three             . O X X * . . . .
 *   8, 9    an open three              . . X X * . . . .
 *   10      a four                     O X X X * . . . .
 *   11      an open four               . X X X * . . . .
 *   12      five                       X X X X * . . . .
 * </pre>
 *
 * <p>The table is worked out from the rules. A pattern <em>lacks</em> some stones for a line. If one turn can supply
 * them it is a threat, and is <em>open</em> if no single block stops it. Any other pattern is open if a further stone
 * makes an open one that lacks less. Connect6 has the same numbers up to 11, then 12 and 13 for five stones, and 14 for
 * six. Threads may share it.
 *
 * <p>Most games need one table. In Renju O has its own, since only X needs exactly five. In Caro the edge differs from
 * an opponent's stone, so there is a table for each pair of distances to the edge.
 */
public final class LinePatterns {
    static final int OWN = 1;
    static final int BLOCKED = 2;

    /** In both games, a line is this much longer than a turn. */
    static final int STONES_IN_A_THREAT = 4;

    // The number of the weakest two, three and four.
    static final int TWO = 3;
    static final int THREE = 7;
    public static final int FOUR = 10;

    /** Sets an entry of {@link #ofStones} apart from 0. */
    private static final int KNOWN = 1 << 15;

    private static final int DEAD = 99;
    private static final Map<Kind, LinePatterns> CACHE = new ConcurrentHashMap<>();

    private record Kind(int stonesPerTurn, boolean exactForX, boolean exactForO, boolean canBeShutIn) {}

    /** One table: where it starts, its rule, and how far away the edge is behind and ahead, if that matters. */
    private record Table(int start, boolean exact, int edgeBehind, int edgeAhead) {}

    /** How many cells on each side matter. */
    final int reach;

    /** The line pattern of each key, in one table after another. */
    final byte[] ofKey;

    /** How far O's tables lie after X's. */
    private final int offsetForO;

    /** Both sides' patterns by the cells within reach, as {@link LineStones} has them. 0 until it is first asked for. */
    private final char[] ofStones;

    /** The power of 3 for each cell, from the furthest behind to the furthest ahead; 0 for the new stone's own cell. */
    private final int[] digits;

    private final int stonesPerTurn;
    private final boolean canBeShutIn;
    private final int keyCount;

    private LinePatterns(Kind kind) {
        stonesPerTurn = kind.stonesPerTurn;
        canBeShutIn = kind.canBeShutIn;
        reach = stonesPerTurn + STONES_IN_A_THREAT - (kind.exactForX || canBeShutIn ? 0 : 1);
        digits = new int[2 * reach + 1];
        int keys = 1;
        for (int offset = -reach; offset <= reach; offset++) {
            digits[offset + reach] = offset == 0 ? 0 : keys;
            keys *= offset == 0 ? 1 : 3;
        }
        keyCount = keys;
        int sizeForX = tableStart(1, 1) + keyCount;
        offsetForO = kind.exactForX == kind.exactForO ? 0 : sizeForX;
        ofStones = new char[1 << (2 * reach * LineStones.BITS)];
        ofKey = new byte[offsetForO + sizeForX];
        for (int behind = canBeShutIn ? 1 : reach + 1; behind <= reach + 1; behind++) {
            for (int ahead = canBeShutIn ? 1 : reach + 1; ahead <= reach + 1; ahead++) {
                fill(new Table(tableStart(behind, ahead), kind.exactForX, behind, ahead));
                if (offsetForO > 0) {
                    fill(new Table(offsetForO + tableStart(behind, ahead), kind.exactForO, behind, ahead));
                }
            }
        }
    }

    static LinePatterns of(Rules rules) {
        LineRule rule = rules.lineRule();
        return CACHE.computeIfAbsent(
                new Kind(rules.stonesPerTurn(), rule.isExactFor(Board.X), rule.isExactFor(Board.O), rule.canBeShutIn()),
                LinePatterns::new);
    }

    /** Returns where X's table begins for a stone with the edge so many cells away: one past the reach, if further. */
    private int tableStart(int edgeBehind, int edgeAhead) {
        return canBeShutIn ? ((reach + 1 - edgeBehind) * (reach + 1) + reach + 1 - edgeAhead) * keyCount : 0;
    }

    /**
     * Returns X's pattern in the lowest four bits, and O's in the four from bit 16 on. The other bits mean nothing.
     *
     * @param stones the places from the furthest behind on, as {@link LineStones} has them
     */
    int ofBothSides(long stones) {
        int armBits = reach * LineStones.BITS;
        int arm = (1 << armBits) - 1;
        int index = ((int) stones & arm) | ((int) stones >>> LineStones.BITS & arm << armBits);
        int patterns = ofStones[index];
        int known = patterns != 0 ? patterns : lookUp(index);
        return known | (known >>> Byte.SIZE) << Short.SIZE;
    }

    /** Few of the entries ever occur, and filling them all would slow the first move. Threads that race write the same. */
    private int lookUp(int index) {
        int keyOfX = 0;
        int keyOfO = 0;
        int edgeBehind = reach + 1;
        int edgeAhead = reach + 1;
        for (int i = 0; i < 2 * reach; i++) {
            int offset = i < reach ? i - reach : i - reach + 1;
            int stone = index >>> (i * LineStones.BITS) & LineStones.EDGE;
            keyOfX += stone == Board.EMPTY ? 0 : digit(offset) * (stone == Board.X ? OWN : BLOCKED);
            keyOfO += stone == Board.EMPTY ? 0 : digit(offset) * (stone == Board.O ? OWN : BLOCKED);
            edgeBehind = stone == LineStones.EDGE && offset < 0 ? -offset : edgeBehind;
            edgeAhead = stone == LineStones.EDGE && offset > 0 ? Math.min(edgeAhead, offset) : edgeAhead;
        }
        int start = tableStart(edgeBehind, edgeAhead);
        char patterns = (char) (KNOWN | ofKey[start + offsetForO + keyOfO] << Byte.SIZE | ofKey[start + keyOfX]);
        ofStones[index] = patterns;
        return patterns;
    }

    private void fill(Table table) {
        byte[] lacks = new byte[keyCount];
        boolean[] open = new boolean[keyCount];
        // The cells past the edges are blocked, and those between them are a stretch of the key's digits.
        int step = table.edgeBehind > 1 ? digit(1 - table.edgeBehind) : digit(1);
        int end = table.edgeAhead > reach ? keyCount : digit(table.edgeAhead);
        // Filling a cell raises the key, so what a key leads to is known before it.
        for (int key = keyCount - 1; key >= keyCount - end; key -= step) {
            classify(table, key, lacks, open);
        }
    }

    /** Returns the number of the strongest pattern, a whole line. */
    public static int line(int stonesPerTurn) {
        return FOUR + 2 * stonesPerTurn;
    }

    int digit(int offset) {
        return digits[offset + reach];
    }

    private void classify(Table table, int key, byte[] lacks, boolean[] open) {
        if (makesLine(table, key)) {
            ofKey[table.start + key] = (byte) line(stonesPerTurn);
            return;
        }
        int fewest = DEAD;
        int openings = 0;
        boolean stoppable = false;
        for (int digit = 1, rest = key; digit < keyCount; digit *= 3, rest /= 3) {
            if (rest % 3 == 0) {
                int after = key + OWN * digit;
                openings = lacks[after] + 1 < fewest ? 0 : openings;
                fewest = Math.min(fewest, lacks[after] + 1);
                openings += lacks[after] + 1 == fewest && open[after] ? 1 : 0;
                stoppable |= lacks[key + BLOCKED * digit] > stonesPerTurn;
            }
        }
        lacks[key] = (byte) fewest;
        open[key] = fewest <= stonesPerTurn ? !stoppable : openings > 0;
        ofKey[table.start + key] =
                (byte) (fewest == DEAD ? 0 : weakest(fewest) + (open[key] ? grade(fewest, openings) : 0));
    }

    private boolean makesLine(Table table, int key) {
        int behind = run(key, -1);
        int ahead = run(key, 1);
        int surplus = behind + 1 + ahead - stonesPerTurn - STONES_IN_A_THREAT;
        return (table.exact ? surplus == 0 : surplus >= 0)
                && !(canBeShutIn
                        && behind + 1 < table.edgeBehind
                        && ahead + 1 < table.edgeAhead
                        && key / digit(-behind - 1) % 3 == BLOCKED
                        && key / digit(ahead + 1) % 3 == BLOCKED);
    }

    /** Counts the own stones next to the new one, in one direction. */
    private int run(int key, int step) {
        int run = 0;
        while (run < reach && key / digit((run + 1) * step) % 3 == OWN) {
            run++;
        }
        return run;
    }

    /** Returns the number of the closed pattern that lacks so many stones. */
    private int weakest(int lacks) {
        return switch (lacks - stonesPerTurn) {
            case 3 -> 1;
            case 2 -> TWO;
            case 1 -> THREE;
            default -> FOUR + 2 * (stonesPerTurn - lacks);
        };
    }

    /** Returns what an open pattern adds to the closed one's number: the more ways it has to grow, the more. */
    private int grade(int lacks, int openings) {
        return switch (lacks - stonesPerTurn) {
            case 2 -> openings > 2 * stonesPerTurn + 1 ? 3 : openings > stonesPerTurn + 1 ? 2 : 1;
            case 1 -> openings > stonesPerTurn ? 2 : 1;
            default -> 1;
        };
    }
}
