package dev.inarow.internal.solver.split;

import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.internal.solver.core.ScoreNarrowing;
import dev.inarow.internal.solver.core.TableEntry;
import dev.inarow.internal.solver.prover.lines.LineTable;
import dev.inarow.internal.solver.prover.lines.Zone;
import dev.inarow.internal.solver.selection.SolverWorker;
import java.util.BitSet;
import java.util.Optional;

/** What splitting needs of a game, which differs as its proofs do: by whether it is monotone. For one thread. */
interface Splitter {
    /** The least of a position's symmetric twins, and the map that leads there. */
    @SuppressWarnings("ArrayRecordComponent") // Only the key is compared.
    record Canonical(BitSet key, int[] map) {}

    static Splitter of(Rules rules) {
        return rules.isMonotone() && LineTable.fits(rules) ? new LineSplitter(rules) : new BoardSplitter(rules);
    }

    boolean hasZones();

    /** Makes the zone that allows the other side the most extra stones. Where the game has no zones, it allows none. */
    Zone widestZone();

    boolean knowsPasses();

    /** Returns a key that is the same only for positions on which any subproof holds as it stands. */
    BitSet key(MoveSequence moves);

    Canonical canonical(MoveSequence moves);

    /** Tells whether the attacker wins, where that takes no search. Any other question may be split. */
    Optional<Boolean> answerWithoutSearch(SplitQuestion question);

    /** Tells whether the attacker wins, or throws {@link Stopped} if the meter does not allow finding out. */
    boolean search(SplitQuestion question, SolverWorker worker, BudgetMeter meter);

    /** Lists, best first, every move that a proof must answer if the side to move fails. It follows a search of so many nodes. */
    int[] movesToTry(SplitQuestion question, SolverWorker worker, long nodes);

    /** Returns a move with which the side to move wins, or does not lose, as it is known that it can. */
    int goodMove(MoveSequence moves, boolean wins, SolverWorker worker, BudgetMeter meter);

    /** Searches as the solver would, looking for a quick end by turns. */
    static boolean narrow(SplitQuestion question, SolverWorker worker, BudgetMeter meter) {
        MoveSequence moves = question.moves();
        worker.board().setUp(moves);
        boolean attacking = worker.board().toMove() == question.attacker();
        ScoreNarrowing narrowing = new ScoreNarrowing(worker.board(), () -> moves, false);
        // For this question, a loss of the attacker's counts as a draw.
        narrowing.restrict(attacking ? 0 : -TableEntry.LIMIT, attacking ? TableEntry.LIMIT : 0);
        narrowing.finish(worker.parallelSearch(), meter);
        if (!narrowing.isSettled()) {
            throw new Stopped();
        }
        return attacking ? narrowing.lower() > 0 : narrowing.upper() < 0;
    }
}
