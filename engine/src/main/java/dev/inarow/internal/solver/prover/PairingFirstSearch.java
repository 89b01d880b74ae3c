package dev.inarow.internal.solver.prover;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.solver.core.AbdadaClaims;
import dev.inarow.internal.solver.core.ExactScore;
import dev.inarow.internal.solver.core.NullWindowSearch;
import dev.inarow.internal.solver.core.SavableTable;
import dev.inarow.internal.solver.core.SearchFactory;
import dev.inarow.internal.solver.prover.attack.MoveRanking;
import dev.inarow.internal.solver.prover.lines.LineState;
import dev.inarow.internal.solver.prover.lines.LineTable;
import dev.inarow.internal.solver.prover.pairing.PairingSearch;
import java.util.BitSet;
import java.util.List;

/** The null-window search for monotone games with several stones a turn. It looks for a pairing before it asks the general search. */
public final class PairingFirstSearch implements NullWindowSearch {
    /** Makes these searches, around those of another factory. */
    public record Factory(LineTable lines, SearchFactory general) implements SearchFactory {
        @Override
        public NullWindowSearch newSearch(AbdadaClaims claims) {
            return new PairingFirstSearch(new LineState(lines), general.newSearch(claims));
        }

        @Override
        public List<SavableTable> tables() {
            return general.tables();
        }

        @Override
        public int checkInterval() {
            return general.checkInterval();
        }

        @Override
        public int nodesPerScanNode() {
            return general.nodesPerScanNode();
        }
    }

    private final LineState state;
    private final PairingSearch pairing;
    private final NullWindowSearch general;
    private MoveSequence moves = MoveSequence.EMPTY_BOARD;

    /** The attackers against whom no pairing was found in this position, which is probed many times. */
    private final BitSet unpaired = new BitSet();

    private int provenMove;

    private PairingFirstSearch(LineState state, NullWindowSearch general) {
        this.state = state;
        this.general = general;
        pairing = new PairingSearch(state);
    }

    @Override
    public void setUp(MoveSequence position) {
        if (!position.equals(moves)) {
            unpaired.clear();
        }
        moves = position;
    }

    @Override
    public int probe(int target, NodeCounter counter) {
        if (target == 0 || target == 1) {
            state.setUp(moves);
            int mover = state.toMove();
            int attacker = state.table.rules.isMakerBreaker() ? Board.X : target == 1 ? mover : Board.opponent(mover);
            if (!unpaired.get(attacker) && pairing.findSoon(attacker, counter) != null) {
                // A pairing leaves its owner's moves free.
                provenMove = MoveRanking.best(state);
                int cells = state.table.cells;
                int ofDefender = state.table.rules.isMakerBreaker() ? ExactScore.winAt(cells, cells) : 0;
                return attacker == mover ? -ofDefender : ofDefender;
            }
            unpaired.set(attacker);
        }
        general.setUp(moves);
        int bound = general.probe(target, counter);
        provenMove = general.provenMove();
        return bound;
    }

    @Override
    public int provenMove() {
        return provenMove;
    }
}
