package dev.inarow.internal.census;

import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;
import java.io.Serializable;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How one ply stores a position in an array of longs. A record is
 *
 * <pre>
 *   key | moves | games | chance
 * </pre>
 *
 * The key is the canonical {@link PositionKey}, which stands for the position and all its images under symmetry. The
 * moves reach one of those: the least such sequence, so that the ply is the same whichever thread comes first. The games
 * count the sequences that reach any image. The chance, over {@link #denominator}, is that random play reaches one.
 */
final class RecordLayout implements Serializable {
    private static final long serialVersionUID = 1;

    /** Set in the first word of moves, which tells a record from an empty slot. */
    private static final long IN_USE = Long.MIN_VALUE;

    /** The denominator once chances are rounded. The chance of each move then errs by less than 2^-61. */
    private static final BigInteger ROUNDED_DENOMINATOR = BigInteger.ONE.shiftLeft(61);

    final int ply;
    final int movesAt;
    final int gamesAt;
    final int chanceAt;
    final int length;
    final BigInteger denominator;

    private RecordLayout(Rules rules, int ply, BigInteger maxGames, BigInteger denominator) {
        this.ply = ply;
        this.denominator = denominator;
        movesAt = PositionKey.wordsFor(rules.newBoard());
        gamesAt = movesAt + new MoveCode(rules).wordsFor(ply);
        chanceAt = gamesAt + Limbs.countFor(maxGames);
        length = chanceAt + Limbs.countFor(denominator);
    }

    static RecordLayout first(Rules rules, int ply) {
        return new RecordLayout(rules, ply, BigInteger.ONE, BigInteger.ONE);
    }

    /** Returns what the names of a ply's files start with. */
    static String nameOf(int ply) {
        return String.format(Locale.ROOT, "ply-%03d", ply);
    }

    /** Makes the first ply's one record. */
    long[] recordOf(Rules rules, MoveSequence start, List<int[]> symmetries) {
        PositionKey keys = new PositionKey(rules.newBoard(), symmetries);
        keys.setUp(start);
        long[] key = new long[movesAt];
        keys.write(key);
        long[] record = Arrays.copyOf(key, length);
        record[movesAt] = IN_USE;
        MoveCode code = new MoveCode(rules);
        for (int earlier = 0; earlier < start.length(); earlier++) {
            code.write(record, movesAt, earlier, start.moveAt(earlier));
        }
        record[gamesAt] = 1;
        record[chanceAt] = 1;
        return record;
    }

    /**
     * Returns the next ply's layout.
     *
     * @param moveCounts the numbers of legal moves that occur in this ply
     * @param maxGames a bound on the sequences of moves that reach the next
     * @param positionsBefore those of the plies before this one
     */
    RecordLayout next(Rules rules, BitSet moveCounts, BigInteger maxGames, long positionsBefore) {
        BigInteger common = moveCounts.stream()
                .filter(count -> count > 0)
                .mapToObj(BigInteger::valueOf)
                .reduce(
                        BigInteger.ONE,
                        (first, second) -> first.multiply(second).divide(first.gcd(second)));
        boolean rounded = positionsBefore > Sweep.MAX_EXACT_POSITIONS;
        return new RecordLayout(rules, ply + 1, maxGames, rounded ? ROUNDED_DENOMINATOR : denominator.multiply(common));
    }

    List<String> wordNames() {
        return Stream.of(
                        names("key", movesAt),
                        names("moves", gamesAt - movesAt),
                        names("games", chanceAt - gamesAt),
                        names("chance", length - chanceAt))
                .flatMap(names -> names)
                .toList();
    }

    private static Stream<String> names(String field, int words) {
        return IntStream.range(0, words).mapToObj(word -> field + word);
    }
}
