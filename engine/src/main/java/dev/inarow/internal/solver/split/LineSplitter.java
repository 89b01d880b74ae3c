package dev.inarow.internal.solver.split;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.solver.core.AbdadaClaims;
import dev.inarow.internal.solver.prover.Prover;
import dev.inarow.internal.solver.prover.ProverSearchFactory;
import dev.inarow.internal.solver.prover.attack.MoveRanking;
import dev.inarow.internal.solver.prover.lines.LineKey;
import dev.inarow.internal.solver.prover.lines.LineState;
import dev.inarow.internal.solver.prover.lines.LineTable;
import dev.inarow.internal.solver.prover.lines.Zone;
import dev.inarow.internal.solver.selection.SolverWorker;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;

/** A monotone game, where a position is its live lines and one answer may serve many replies. */
final class LineSplitter implements Splitter {
    private static final int NODES_PER_SAMPLE = 256;

    private final Rules rules;
    private final LineTable table;
    private final LineState state;

    /** Those of the last search. */
    private EffortByMove efforts;

    LineSplitter(Rules rules) {
        this.rules = rules;
        table = new LineTable(rules);
        state = new LineState(table);
        efforts = new EffortByMove(state);
    }

    @Override
    public boolean hasZones() {
        return true;
    }

    @Override
    public Zone widestZone() {
        return new Zone(table.cells);
    }

    @Override
    public boolean knowsPasses() {
        return ProverSearchFactory.suits(rules);
    }

    /** The stones count too, since a subproof may play on a cell that is in no live line. */
    @Override
    public BitSet key(MoveSequence moves) {
        state.setUpAsInAProof(moves);
        BitSet key = new BitSet();
        int at = 0;
        for (int side = Board.X; side <= Board.O; side++) {
            for (int cell = 0; cell < table.cells; cell++) {
                key.set(at++, state.stoneAt(cell) == side);
            }
            for (int line = 0; line < table.lineCount(); line++) {
                key.set(at++, state.isLive(side, line));
            }
        }
        key.set(at + moves.length());
        return key;
    }

    @Override
    public Canonical canonical(MoveSequence moves) {
        state.setUpAsInAProof(moves);
        LineKey key = LineKey.of(state);
        return new Canonical(BitSet.valueOf(key.words), key.symmetry.forward);
    }

    @Override
    public Optional<Boolean> answerWithoutSearch(SplitQuestion question) {
        state.setUpAsInAProof(question.moves());
        boolean attacking = state.toMove() == question.attacker();
        if (state.winningCell(state.toMove()) != Board.NONE) {
            return Optional.of(attacking);
        }
        boolean hopeless = !state.hasLiveLine(question.attacker()) || (!attacking && maySteal());
        return hopeless ? Optional.of(false) : Optional.empty();
    }

    @Override
    public boolean search(SplitQuestion question, SolverWorker worker, BudgetMeter meter) {
        if (!(worker.searchFactory() instanceof ProverSearchFactory factory)) {
            return Splitter.narrow(question, worker, meter);
        }
        Prover prover = proverAt(question, factory);
        efforts = new EffortByMove(prover.state);
        NodeCounter counter = new NodeCounter(meter, NODES_PER_SAMPLE, () -> {
            efforts.sample();
            return false;
        });
        try {
            return prover.decide(question.attacker(), counter).attackerWins();
        } finally {
            counter.flush();
        }
    }

    private static Prover proverAt(SplitQuestion question, ProverSearchFactory factory) {
        Prover prover = factory.newProver(new AbdadaClaims());
        prover.state.setUp(question.moves());
        return prover;
    }

    private boolean maySteal() {
        return knowsPasses() && LineKey.stealingSymmetry(state) != null;
    }

    /** The defender's order is that of the search for defences, and the attacker's that of the search for wins. */
    @Override
    public int[] movesToTry(SplitQuestion question, SolverWorker worker, long nodes) {
        state.setUpAsInAProof(question.moves());
        int[] ranked = MoveRanking.sort(state, state.liveCells());
        int threat = state.winningCell(Board.opponent(state.toMove()));
        if (threat != Board.NONE) {
            return IntStream.concat(IntStream.of(threat), Arrays.stream(ranked))
                    .distinct()
                    .toArray();
        }
        if (!(worker.searchFactory() instanceof ProverSearchFactory factory)) {
            return ranked;
        }
        Prover prover = proverAt(question, factory);
        int[] order = prover.setUpIfSmall(question.attacker()) ? prover.smallMoveOrder() : ranked;
        // The prover may drop cells that a proof must answer, and keep some that it must not.
        BitSet live = state.liveCells();
        int[] all = IntStream.concat(Arrays.stream(order), Arrays.stream(ranked))
                .filter(live::get)
                .distinct()
                .toArray();
        return state.toMove() == question.attacker() ? efforts.sort(all) : all;
    }

    @Override
    public int goodMove(MoveSequence moves, boolean wins, SolverWorker worker, BudgetMeter meter) {
        state.setUpAsInAProof(moves);
        if (wins || !maySteal()) {
            return worker.parallelSearch().quickMove(moves, table.cells, wins ? 1 : 0, meter);
        }
        // This is needed only in a draw, and then no move leaves the other side a win that the mover had not.
        return IntStream.concat(
                        Arrays.stream(MoveRanking.sort(state, state.liveCells())), IntStream.range(0, table.cells))
                .filter(state::isEmpty)
                .findFirst()
                .orElseThrow();
    }
}
