package dev.inarow.internal.solver.proof;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.solver.prover.Prover;
import dev.inarow.internal.solver.prover.attack.MoveRanking;
import dev.inarow.internal.solver.prover.lines.LineState;
import dev.inarow.internal.solver.prover.lines.ProverResult;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Asks the prover, whose tables mostly hold the answers already. */
record ProverAdvisor(Prover prover, NodeCounter pulse) implements LineAdvisor {
    private static final int FEW_REPLIES = 6;

    @Override
    public LineState state() {
        return prover.state;
    }

    @Override
    public boolean knowsPasses() {
        return true;
    }

    @Override
    public int winningMove(int hero) {
        if (prover.threats.find(pulse)) {
            return prover.threats.firstMove();
        }
        int hint = prover.hints.move(state());
        return hint != Board.NONE
                ? hint
                : confirmed(prover.decide(hero, pulse), true).move();
    }

    @Override
    public boolean hasChain() {
        return prover.threats.find(pulse);
    }

    @Override
    public boolean isPressing() {
        return prover.hints.hasPressingMove(state());
    }

    /** Those with a known answer go first, the shortest foremost: their branches may bear the others. */
    @Override
    public int[] repliesBesidePass(BitSet open) {
        int[] ranked = MoveRanking.sort(state(), open);
        return ranked.length <= FEW_REPLIES
                ? ranked
                : Arrays.stream(ranked)
                        .boxed()
                        .collect(Collectors.groupingBy(this::hardnessOf, TreeMap::new, Collectors.toList()))
                        .values()
                        .stream()
                        .flatMap(List::stream)
                        .mapToInt(Integer::intValue)
                        .toArray();
    }

    private int hardnessOf(int reply) {
        LineState state = state();
        int mark = state.mark();
        state.play(reply);
        int hardness = prover.threats.find(pulse)
                ? 0
                : prover.hints.hasPressingMove(state) ? 1 : prover.hints.move(state) != Board.NONE ? 2 : 3;
        state.undoTo(mark);
        return hardness;
    }

    /** Follows the order of the search that proved the goal, as its table then holds what is asked. */
    @Override
    public int[] replies(int hero, boolean mustWin) {
        return !mustWin && prover.isSmall(Board.opponent(hero))
                ? prover.orderOfSmall()
                : LineAdvisor.super.replies(hero, mustWin);
    }

    @Override
    public boolean blocks(int hero) {
        return prover.isSmall(Board.opponent(hero)) && prover.isBlocked(pulse);
    }

    /**
     * Pairs and blocking change which lines are live, which the search for wins, keyed by stones, must never see. They
     * occur only in small positions, which stay small, and in a pairing that ends the branch.
     */
    @Override
    public ProverResult defence(int hero) {
        int rival = Board.opponent(hero);
        boolean heroMoves = prover.state.toMove() == hero;
        if (!prover.isSmall(rival)) {
            ProverResult finding = confirmed(prover.decide(rival, pulse), false);
            boolean needsMove = heroMoves && finding.pairs().isEmpty();
            return new ProverResult(
                    false,
                    needsMove ? prover.moveOf(finding) : heroMoves ? finding.move() : Board.NONE,
                    finding.pairs());
        }
        List<Integer> pairs = prover.pairsOfSmall();
        boolean needsMove = heroMoves && pairs.isEmpty();
        return new ProverResult(
                false, needsMove ? prover.moveOf(confirmed(prover.decideSmall(pulse), false)) : Board.NONE, pairs);
    }

    private static ProverResult confirmed(ProverResult finding, boolean attackerWins) {
        if (finding.attackerWins() != attackerWins) {
            throw new IllegalStateException("The prover contradicts itself.");
        }
        return finding;
    }
}
