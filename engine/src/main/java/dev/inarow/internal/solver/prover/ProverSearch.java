package dev.inarow.internal.solver.prover;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.solver.core.ExactScore;
import dev.inarow.internal.solver.core.NullWindowSearch;
import dev.inarow.internal.solver.prover.lines.LineKey;
import dev.inarow.internal.solver.prover.lines.LineState;
import dev.inarow.internal.solver.prover.lines.ProverResult;
import org.jspecify.annotations.Nullable;

/** Gives the {@link Prover} the probes that decide who wins, and another search those that ask how soon. */
final class ProverSearch implements NullWindowSearch {
    private final Prover prover;
    private final LineState state;
    private final NullWindowSearch general;
    private MoveSequence moves = MoveSequence.EMPTY_BOARD;
    private int provenMove;

    ProverSearch(Prover prover, NullWindowSearch general) {
        this.prover = prover;
        this.general = general;
        state = prover.state;
    }

    @Override
    public void setUp(MoveSequence position) {
        moves = position;
    }

    @Override
    public int provenMove() {
        return provenMove;
    }

    @Override
    public int probe(int target, NodeCounter pulse) {
        if (target != 0 && target != 1) {
            general.setUp(moves);
            int bound = general.probe(target, pulse);
            provenMove = general.provenMove();
            return bound;
        }
        state.setUp(moves);
        if (prover.threats.find(pulse)) {
            provenMove = prover.threats.firstMove();
            return ExactScore.winAt(state.table.cells, state.ply() + prover.threats.plies());
        }
        boolean stealing = LineKey.mirror(state) != null;
        if (target == 1 || !stealing) {
            return Prover.persist(slice -> tryToProbe(target, !stealing, slice, pulse));
        }
        // The other side cannot win. If the mover cannot either, every move leaves the other side worse off than that.
        ProverResult finding = prover.decide(state.toMove(), pulse);
        provenMove = prover.moveOf(finding.attackerWins() ? finding : new ProverResult(false, Board.NONE));
        return finding.attackerWins() ? 1 : 0;
    }

    private @Nullable Integer tryToProbe(int target, boolean moverMayLose, long slice, NodeCounter pulse) {
        int mover = state.toMove();
        int attacker = target == 1 ? mover : Board.opponent(mover);
        ProverResult finding = prover.tryToDecide(attacker, slice, pulse);
        if (finding != null) {
            boolean succeeds = finding.attackerWins() == (attacker == mover);
            provenMove = succeeds ? prover.moveOf(finding) : Board.NONE;
            return succeeds ? target : target - 1;
        }
        // On a large board, the only way to show that the mover does not win may be that it loses.
        if (target == 1 && moverMayLose && !prover.isSmall(attacker)) {
            ProverResult reverse =
                    prover.tryToWin(Board.opponent(mover), (long) (slice * 1.5 * (1 - prover.chanceOf(mover))), pulse);
            return reverse != null && reverse.attackerWins() ? -1 : null;
        }
        return null;
    }
}
