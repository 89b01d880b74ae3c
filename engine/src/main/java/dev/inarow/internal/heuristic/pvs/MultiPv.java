package dev.inarow.internal.heuristic.pvs;

import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.runtime.budget.Stopped;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the best few moves in one search, each with its score and line (multi-PV). At each depth a {@link Pvs} finds the
 * best move, then the best of the others, and so on. They share its table, so each costs less than a search of its own.
 */
public final class MultiPv {
    private static final Comparator<PvsResult> BEST_FIRST =
            Comparator.comparingInt(PvsResult::score).reversed();

    private final Pvs search;
    private final MoveSequence moves;
    private final int count;

    /** Moves that the position does not list, such as those that ignore a four, but that are needed to make up the count. */
    private final List<Integer> unlisted = new ArrayList<>();

    /** The latest result for each of the best moves. */
    private final List<PvsResult> results = new ArrayList<>();

    /** @param legalMoves as many different legal moves as results are wanted, to fall back on */
    public MultiPv(Pvs search, MoveSequence moves, List<Integer> legalMoves) {
        this.search = search;
        this.moves = moves;
        count = legalMoves.size();
        MoveList listed = search.goTo(moves);
        BitSet taken = new BitSet();
        for (int rank = 0; rank < listed.size() && results.size() < count; rank++) {
            addUnscored(listed.pick(rank), taken);
        }
        for (int move : legalMoves) {
            if (results.size() < count && addUnscored(move, taken)) {
                unlisted.add(move);
            }
        }
    }

    private boolean addUnscored(int move, BitSet taken) {
        boolean isNew = !taken.get(move);
        taken.set(move);
        return isNew && results.add(new PvsResult(List.of(move), HeuristicScore.NONE, 0));
    }

    /** Searches ever deeper, as {@link Pvs#search} does, and returns the results with the best first. */
    public List<PvsResult> search(int firstDepth, int lastDepth, NodeCounter counter) {
        try {
            int clearFor = 0;
            for (int depth = firstDepth; depth <= lastDepth && clearFor <= Pvs.EXTRA_DEPTH_ONCE_CLEAR; depth++) {
                searchDepth(depth, counter);
                boolean isClear =
                        results.stream().allMatch(result -> Math.abs(result.score()) > HeuristicScore.MAX_ESTIMATED);
                clearFor = isClear ? clearFor + 1 : 0;
            }
        } catch (Stopped stopped) {
            search.goTo(moves);
        }
        counter.flush();
        return results.stream().sorted(BEST_FIRST).toList();
    }

    /** If it is stopped, the moves that it has not reached keep their results from the depth before. */
    private void searchDepth(int depth, NodeCounter counter) {
        BitSet open = new BitSet();
        open.set(0, search.cells());
        for (int rank = 0; rank < count; rank++) {
            PvsResult found = search.searchRoot(list -> keepTo(open, list), results.get(rank), depth, counter);
            open.clear(found.move());
            results.removeIf(earlier -> earlier.move() == found.move());
            results.add(rank, found);
            results.subList(count, results.size()).clear();
        }
    }

    private void keepTo(BitSet open, MoveList list) {
        unlisted.forEach(move -> list.add(move, 0));
        list.retain(open);
    }
}
