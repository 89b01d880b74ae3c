package dev.inarow.internal.census;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.runtime.budget.NodeCounter;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** One thread's share of a ply: it counts the positions in some shards, and generates their children. */
final class Expander {
    private static final int STATUSES = Board.DRAW + 1;

    /** The words of keys that are compared between two checks of the budget within one position. */
    private static final int WORDS_BETWEEN_CHECKS = 1 << 18;

    /** The numbers of legal moves among the children. */
    final BitSet moveCounts = new BitSet();

    private final Board board;
    private final PositionKey keys;
    private final MoveCode code;
    private final int symmetries;
    private final RecordLayout layer;
    private final @Nullable RecordLayout next;
    private final ObjLongConsumer<long[]> children;
    private final int[] moves;
    private final long[] key;
    private final long[] child;
    private final long[] positions = new long[STATUSES];
    private final long[] distinct = new long[STATUSES];

    /** For each status, the games and the chance, laid out as in a record. */
    private final long[][] sums;

    /** The next ply's denominator over this one's, or 0 if that is no whole number, as when rounding starts. */
    private final BigInteger growth;

    /** One position of a huge board has so many children, with such long keys, that it can outlast the budget. */
    private final int childrenBetweenChecks;

    /** {@code children} gets each child's record, which it must copy, and the hash of its key. */
    Expander(
            Rules rules,
            List<int[]> symmetries,
            RecordLayout layer,
            @Nullable RecordLayout next,
            ObjLongConsumer<long[]> children) {
        this.children = children;
        this.layer = layer;
        this.next = next;
        this.symmetries = symmetries.size();
        board = rules.newBoard();
        keys = new PositionKey(board, symmetries);
        code = new MoveCode(rules);
        moves = new int[layer.ply];
        key = new long[layer.movesAt];
        childrenBetweenChecks = Math.max(1, WORDS_BETWEEN_CHECKS / (symmetries.size() * key.length));
        child = new long[next == null ? 0 : next.length];
        sums = new long[STATUSES][layer.length];
        growth = next == null || next.denominator.mod(layer.denominator).signum() != 0
                ? BigInteger.ZERO
                : next.denominator.divide(layer.denominator);
    }

    /** Makes an expander that counts positions, and generates no children. */
    static Expander ofLastPly(Rules rules, List<int[]> symmetries, RecordLayout layer) {
        return new Expander(rules, symmetries, layer, null, (child, hash) -> {});
    }

    /** Takes a shard's slots. Both the counter and {@code checkBudget} may end the pass by throwing. */
    void pass(long[] words, Consumer<Board> visitor, NodeCounter nodes, Runnable checkBudget) {
        for (int at : inOrder(words)) {
            nodes.count();
            setUp(words, at + layer.movesAt);
            count(words, at);
            visitor.accept(board);
            if (next != null && board.status() == Board.PENDING) {
                expand(words, at, next, checkBudget);
            }
        }
    }

    private void setUp(long[] words, int movesAt) {
        code.read(words, movesAt, moves);
        int shared = 0;
        while (shared < board.ply() && board.moveAt(shared) == moves[shared]) {
            shared++;
        }
        while (board.ply() > shared) {
            keys.undo();
        }
        while (board.ply() < moves.length - 1) {
            keys.replay(moves[board.ply()]);
        }
        if (board.ply() < moves.length) {
            keys.play(moves[board.ply()]);
        }
    }

    /** Lists the records' offsets, sorted by their first moves, so that few need replaying from one to the next. */
    private int[] inOrder(long[] words) {
        long[] sorted = new long[words.length / layer.length];
        int count = 0;
        int slotBits = Integer.SIZE - Integer.numberOfLeadingZeros(sorted.length);
        for (int slot = 0; slot < sorted.length; slot++) {
            long first = words[slot * layer.length + layer.movesAt];
            if (first != 0) {
                sorted[count++] = first >>> slotBits << slotBits | slot;
            }
        }
        Arrays.sort(sorted, 0, count);
        return Arrays.stream(sorted, 0, count)
                .mapToInt(entry -> (int) (entry & ((1L << slotBits) - 1)) * layer.length)
                .toArray();
    }

    private void count(long[] words, int at) {
        int status = board.status();
        keys.write(key);
        positions[status] += symmetries / keys.selfSymmetries();
        distinct[status]++;
        Limbs.add(sums[status], layer.gamesAt, words, at + layer.gamesAt, layer.chanceAt - layer.gamesAt);
        Limbs.add(sums[status], layer.chanceAt, words, at + layer.chanceAt, layer.length - layer.chanceAt);
    }

    private void expand(long[] words, int at, RecordLayout into, Runnable checkBudget) {
        Limbs.copy(
                words,
                at + layer.gamesAt,
                layer.chanceAt - layer.gamesAt,
                child,
                into.gamesAt,
                into.chanceAt - into.gamesAt);
        shareChance(words, at + layer.chanceAt, into);
        int untilCheck = childrenBetweenChecks;
        for (int cell = board.nextMove(Board.NONE); cell != Board.NONE; cell = board.nextMove(cell)) {
            if (--untilCheck == 0) {
                untilCheck = childrenBetweenChecks;
                checkBudget.run();
            }
            keys.play(cell);
            keys.write(key);
            moveCounts.set(board.moveCount());
            keys.undo();
            System.arraycopy(key, 0, child, 0, key.length);
            Limbs.copy(
                    words,
                    at + layer.movesAt,
                    layer.gamesAt - layer.movesAt,
                    child,
                    into.movesAt,
                    into.gamesAt - into.movesAt);
            code.write(child, into.movesAt, layer.ply, cell);
            children.accept(child, Hashing.ofKey(key));
        }
    }

    /**
     * Gives each child an equal part of its parent's chance. Until chances are rounded the division is exact, since the
     * denominator grows by a common multiple of all the ply's numbers of moves.
     */
    private void shareChance(long[] words, int from, RecordLayout into) {
        int choices = board.moveCount();
        if (into.length - into.chanceAt == 1 && growth.signum() > 0) {
            child[into.chanceAt] = (words[from] * growth.longValue() + choices / 2) / choices;
        } else {
            BigInteger chance =
                    Limbs.read(words, from, layer.length - layer.chanceAt).multiply(into.denominator);
            Limbs.write(
                    chance.divide(layer.denominator.multiply(BigInteger.valueOf(choices))),
                    child,
                    into.chanceAt,
                    into.length - into.chanceAt);
        }
    }

    StatusCounts tally() {
        return new StatusCounts(countOf(Board.PENDING), countOf(Board.X), countOf(Board.O), countOf(Board.DRAW));
    }

    private Count countOf(int status) {
        BigInteger chance = Limbs.read(sums[status], layer.chanceAt, layer.length - layer.chanceAt);
        return new Count(
                positions[status],
                distinct[status],
                Limbs.read(sums[status], layer.gamesAt, layer.chanceAt - layer.gamesAt),
                new Ratio(chance, layer.denominator));
    }
}
