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

/**
 * Makes the {@link Prover} a null-window search. A target of 1 asks "does the mover win?" and one of 0 "does the other
 * side not win?", and the prover answers those. Any other target asks how soon, which it cannot tell, and goes to the
 * general search.
 */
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
    public int probe(int target, NodeCounter counter) {
        if (target != 0 && target != 1) {
            general.setUp(moves);
            int bound = general.probe(target, counter);
            provenMove = general.provenMove();
            return bound;
        }
        state.setUp(moves);
        if (prover.vcf.find(counter)) {
            provenMove = prover.vcf.firstMove();
            return ExactScore.winAt(state.table.cells, state.stoneCount() + prover.vcf.plies());
        }
        boolean stealing = LineKey.stealingSymmetry(state) != null;
        if (target == 1 || !stealing) {
            return Prover.withDoublingSlices(slice -> tryToProbe(target, !stealing, slice, counter));
        }
        // Strategy stealing: the sides' lines are mirror images, so the side that waits cannot win. An extra stone
        // never harms, so if the mover cannot win either, any move keeps the draw.
        ProverResult result = prover.decide(state.toMove(), counter);
        provenMove = prover.moveOf(result.attackerWins() ? result : new ProverResult(false, Board.NONE));
        return result.attackerWins() ? 1 : 0;
    }

    private @Nullable Integer tryToProbe(int target, boolean moverMayLose, long slice, NodeCounter counter) {
        int mover = state.toMove();
        int attacker = target == 1 ? mover : Board.opponent(mover);
        ProverResult result = prover.tryToDecide(attacker, slice, counter);
        if (result != null) {
            boolean succeeds = result.attackerWins() == (attacker == mover);
            provenMove = succeeds ? prover.moveOf(result) : Board.NONE;
            return succeeds ? target : target - 1;
        }
        // On a large board, the only way to show that the mover does not win may be that it loses.
        if (target == 1 && moverMayLose && !prover.setUpIfSmall(attacker)) {
            ProverResult reverse = prover.tryToWin(
                    Board.opponent(mover), (long) (slice * 1.5 * (1 - prover.chanceOf(mover))), counter);
            return reverse != null && reverse.attackerWins() ? -1 : null;
        }
        return null;
    }
}
