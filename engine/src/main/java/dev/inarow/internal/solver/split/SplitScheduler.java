package dev.inarow.internal.solver.split;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Chooses what to search next. Most of the work goes to a node's best move, as in alpha-beta. But a move that looks best
 * may be far harder to decide than another, so those behind it get a share that falls with their rank.
 */
final class SplitScheduler {
    /** A question, and the nodes after which it is too hard. */
    record Item(SplitQuestion question, long allowance) {}

    /** The move of rank r gets a share of the work that is 1/r to this power. */
    private static final int STEEP_EXPONENT = 3;

    /** A wrong attack leads to positions that are hard and of no use, so the attacker's later moves get more. */
    private static final int GENTLE_EXPONENT = 2;

    /** This makes the searches of a whole node about a third of the work on it. */
    private static final int WORK_BEFORE_RETRY = 6;

    private final Set<SplitQuestion> running;
    private final NodeAllowance allowance;
    private final boolean guessing;
    private final Set<SplitNode> visited = new HashSet<>();

    private SplitScheduler(Set<SplitQuestion> running, NodeAllowance allowance, boolean guessing) {
        this.running = running;
        this.allowance = allowance;
        this.guessing = guessing;
    }

    /** Returns a search that is likely to matter, or else one that may: a guess is better than an idle core. */
    static Optional<Item> next(List<SplitNode> roots, Set<SplitQuestion> running, NodeAllowance allowance) {
        return new SplitScheduler(running, allowance, false)
                .among(roots, STEEP_EXPONENT, false)
                .or(() -> new SplitScheduler(running, allowance, true).among(roots, STEEP_EXPONENT, false));
    }

    private Optional<Item> among(List<SplitNode> bestFirst, int exponent, boolean allMatter) {
        List<Integer> ranks = IntStream.range(0, bestFirst.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        rank -> (double) (bestFirst.get(rank).work + allowance.usual()) * Math.pow(rank + 1, exponent)))
                .limit(allMatter || guessing ? Long.MAX_VALUE : 1)
                .toList();
        for (int rank : ranks) {
            Optional<Item> item = below(bestFirst.get(rank));
            if (item.isPresent()) {
                return item;
            }
        }
        return Optional.empty();
    }

    private Optional<Item> below(SplitNode node) {
        boolean isRunning = running.contains(node.question);
        if (node.isLeaf()) {
            return isRunning ? Optional.empty() : Optional.of(new Item(node.question, allowance.usual()));
        }
        if (!isRunning && deservesRetry(node)) {
            return Optional.of(new Item(node.question, Math.max(allowance.usual(), 2 * node.longestSearch)));
        }
        // The first item found ends the look, so a node that comes up again had none.
        if (!visited.add(node)) {
            return Optional.empty();
        }
        List<SplitBranch> open = node.open();
        boolean allMatter = node.seemsLost() && open.stream().noneMatch(SplitBranch::isPass);
        int exponent = node.attackerMoves && !allMatter ? GENTLE_EXPONENT : STEEP_EXPONENT;
        return among(open.stream().map(branch -> branch.child).toList(), exponent, allMatter);
    }

    /** A search chooses among attacks better than a fixed order does, so where none is decided it gets another try. */
    private boolean deservesRetry(SplitNode node) {
        return node.attackerMoves
                && !node.seemsLost()
                && node.work > WORK_BEFORE_RETRY * node.longestSearch
                && 2 * node.longestSearch <= allowance.most();
    }

    /** Lists the questions whose answers may still matter. */
    static Set<SplitQuestion> wanted(List<SplitNode> roots) {
        Set<SplitQuestion> wanted = new HashSet<>();
        List<SplitNode> left = new ArrayList<>(roots);
        while (!left.isEmpty()) {
            SplitNode node = left.remove(left.size() - 1);
            if (wanted.add(node.question)) {
                node.open().forEach(branch -> left.add(branch.child));
            }
        }
        return wanted;
    }

    /** Guesses how much of a node is done, from 0 to 1, as if all moves were equally hard. It takes the likelier outcome. */
    static double shareDone(SplitNode node) {
        return Math.max(shareDone(node, true, new HashMap<>()), shareDone(node, false, new HashMap<>()));
    }

    private static double shareDone(SplitNode node, boolean attackerWins, Map<SplitNode, Double> known) {
        Double seen = known.get(node);
        if (seen != null) {
            return seen;
        }
        boolean needsAll = node.attackerMoves != attackerWins;
        double share = needsAll ? node.shareRefuted() : 0;
        for (SplitBranch branch : node.open()) {
            double done = branch.isPass() ? 0 : shareDone(branch.child, attackerWins, known);
            share = needsAll ? share + done * node.shareOf(branch) : Math.max(share, done);
        }
        known.put(node, share);
        return share;
    }
}
