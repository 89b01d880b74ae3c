package dev.inarow.internal.split;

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
final class Agenda {
    /** A question, and the nodes after which it is too hard. */
    record Item(Question question, long allowance) {}

    private static final int STEEP = 3;

    /** A wrong attack leads to positions that are hard and of no use, so the attacker's later moves get more. */
    private static final int GENTLE = 2;

    /** This makes the searches of a whole node about a third of the work on it. */
    private static final int WORK_BEFORE_RETRY = 6;

    private final Set<Question> running;
    private final Allowance allowance;
    private final boolean guessing;
    private final Set<Node> barren = new HashSet<>();

    private Agenda(Set<Question> running, Allowance allowance, boolean guessing) {
        this.running = running;
        this.allowance = allowance;
        this.guessing = guessing;
    }

    /** Returns a search that is likely to matter, or else one that may: a guess is better than an idle core. */
    static Optional<Item> next(List<Node> roots, Set<Question> running, Allowance allowance) {
        return new Agenda(running, allowance, false)
                .among(roots, STEEP, false)
                .or(() -> new Agenda(running, allowance, true).among(roots, STEEP, false));
    }

    private Optional<Item> among(List<Node> bestFirst, int exponent, boolean allMatter) {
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

    private Optional<Item> below(Node node) {
        boolean isRunning = running.contains(node.question);
        if (node.isLeaf()) {
            return isRunning ? Optional.empty() : Optional.of(new Item(node.question, allowance.usual()));
        }
        if (!isRunning && deservesRetry(node)) {
            return Optional.of(new Item(node.question, Math.max(allowance.usual(), 2 * node.longestSearch)));
        }
        // The first item found ends the look, so a node that comes up again had none.
        if (!barren.add(node)) {
            return Optional.empty();
        }
        List<Branch> open = node.open();
        boolean allMatter = node.seemsLost() && open.stream().noneMatch(Branch::isPass);
        int exponent = node.attackerMoves && !allMatter ? GENTLE : STEEP;
        return among(open.stream().map(branch -> branch.child).toList(), exponent, allMatter);
    }

    /** A search chooses among attacks better than a fixed order does, so where none is decided it gets another try. */
    private boolean deservesRetry(Node node) {
        return node.attackerMoves
                && !node.seemsLost()
                && node.work > WORK_BEFORE_RETRY * node.longestSearch
                && 2 * node.longestSearch <= allowance.most();
    }

    /** Lists the questions whose answers may still matter. */
    static Set<Question> wanted(List<Node> roots) {
        Set<Question> wanted = new HashSet<>();
        List<Node> left = new ArrayList<>(roots);
        while (!left.isEmpty()) {
            Node node = left.remove(left.size() - 1);
            if (wanted.add(node.question)) {
                node.open().forEach(branch -> left.add(branch.child));
            }
        }
        return wanted;
    }

    /** Guesses how much of a node is done, from 0 to 1, as if all moves were equally hard. It takes the likelier outcome. */
    static double shareDone(Node node) {
        return Math.max(shareDone(node, true, new HashMap<>()), shareDone(node, false, new HashMap<>()));
    }

    private static double shareDone(Node node, boolean attackerWins, Map<Node, Double> known) {
        Double seen = known.get(node);
        if (seen != null) {
            return seen;
        }
        boolean needsAll = node.attackerMoves != attackerWins;
        double share = needsAll ? node.shareRefuted() : 0;
        for (Branch branch : node.open()) {
            double done = branch.isPass() ? 0 : shareDone(branch.child, attackerWins, known);
            share = needsAll ? share + done * node.shareOf(branch) : Math.max(share, done);
        }
        known.put(node, share);
        return share;
    }
}
