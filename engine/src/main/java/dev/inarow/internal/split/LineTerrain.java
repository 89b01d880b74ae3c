package dev.inarow.internal.split;

import dev.inarow.internal.attack.Ranking;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.job.Meter;
import dev.inarow.internal.lines.LineKey;
import dev.inarow.internal.lines.LineState;
import dev.inarow.internal.lines.LineTable;
import dev.inarow.internal.lines.Zone;
import dev.inarow.internal.prover.Prover;
import dev.inarow.internal.prover.ProverStrategy;
import dev.inarow.internal.search.Claims;
import dev.inarow.internal.search.Pulse;
import dev.inarow.internal.strategy.Workbench;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;

/** A monotone game, where a position is its live lines and one answer may serve many replies. */
final class LineTerrain implements Terrain {
    private static final int NODES_PER_SAMPLE = 256;

    private final Rules rules;
    private final LineTable table;
    private final LineState state;

    /** Those of the last search. */
    private Efforts efforts;

    LineTerrain(Rules rules) {
        this.rules = rules;
        table = new LineTable(rules);
        state = new LineState(table);
        efforts = new Efforts(state);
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
        return ProverStrategy.suits(rules);
    }

    /** The stones count too, since a piece may play on a cell that is in no live line. */
    @Override
    public BitSet key(int[] moves) {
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
        key.set(at + moves.length);
        return key;
    }

    @Override
    public Image image(int[] moves) {
        state.setUpAsInAProof(moves);
        LineKey key = LineKey.of(state);
        return new Image(BitSet.valueOf(key.words), key.symmetry.forth);
    }

    @Override
    public Optional<Boolean> evident(Question question) {
        state.setUpAsInAProof(question.cells());
        boolean attacking = state.toMove() == question.attacker();
        if (state.winningCell(state.toMove()) != Board.NONE) {
            return Optional.of(attacking);
        }
        boolean hopeless = !state.hasLiveLine(question.attacker()) || (!attacking && maySteal());
        return hopeless ? Optional.of(false) : Optional.empty();
    }

    @Override
    public boolean search(Question question, Workbench bench, Meter meter) {
        if (!(bench.strategy() instanceof ProverStrategy strategy)) {
            return Terrain.narrow(question, bench, meter);
        }
        Prover prover = proverAt(question, strategy);
        efforts = new Efforts(prover.state);
        Pulse pulse = new Pulse(meter, NODES_PER_SAMPLE, () -> {
            efforts.sample();
            return false;
        });
        try {
            return prover.decide(question.attacker(), pulse).attackerWins();
        } finally {
            pulse.flush();
        }
    }

    private static Prover proverAt(Question question, ProverStrategy strategy) {
        Prover prover = strategy.newProver(new Claims());
        prover.state.setUp(question.cells());
        return prover;
    }

    private boolean maySteal() {
        return knowsPasses() && LineKey.mirror(state) != null;
    }

    /** The defender's order is that of the search for defences, and the attacker's that of the search for wins. */
    @Override
    public int[] movesToTry(Question question, Workbench bench, long nodes) {
        state.setUpAsInAProof(question.cells());
        int[] ranked = Ranking.sort(state, state.liveCells());
        int threat = state.winningCell(Board.opponent(state.toMove()));
        if (threat != Board.NONE) {
            return IntStream.concat(IntStream.of(threat), Arrays.stream(ranked))
                    .distinct()
                    .toArray();
        }
        if (!(bench.strategy() instanceof ProverStrategy strategy)) {
            return ranked;
        }
        Prover prover = proverAt(question, strategy);
        int[] order = prover.isSmall(question.attacker()) ? prover.orderOfSmall() : ranked;
        // The prover may drop cells that a proof must answer, and keep some that it must not.
        BitSet live = state.liveCells();
        int[] all = IntStream.concat(Arrays.stream(order), Arrays.stream(ranked))
                .filter(live::get)
                .distinct()
                .toArray();
        return state.toMove() == question.attacker() ? efforts.sort(all) : all;
    }

    @Override
    public int goodMove(int[] moves, boolean wins, Workbench bench, Meter meter) {
        state.setUpAsInAProof(moves);
        if (wins || !maySteal()) {
            return bench.team().quickMove(moves, table.cells, wins ? 1 : 0, meter);
        }
        // This is needed only in a draw, and then no move leaves the other side a win that the mover had not.
        return IntStream.concat(Arrays.stream(Ranking.sort(state, state.liveCells())), IntStream.range(0, table.cells))
                .filter(state::isEmpty)
                .findFirst()
                .orElseThrow();
    }
}
