package dev.inarow.internal.solver.split;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.internal.solver.proof.ProofJob;
import dev.inarow.internal.solver.proof.Subproof;
import dev.inarow.internal.solver.selection.SolverWorker;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.Optional;

/** One thread's means of making a {@link SplitPart}: it searches for a while, and then proves the answer or lists the moves. */
final class PartSolver {
    /** Writing a piece may take this many times the search's allowance. Some answers are far easier found than proved. */
    private static final int ALLOWANCES_FOR_A_PIECE = 16;

    private final Rules rules;
    private final SolverWorker bench;
    private final Splitter terrain;

    PartSolver(Rules rules, SolverWorker bench) {
        this.rules = rules;
        this.bench = bench;
        terrain = Splitter.of(rules);
    }

    /** Throws {@link Stopped} if the monitor cancels. */
    SplitPart examine(PartTask task, Monitor monitor) {
        SplitQuestion question = task.question();
        Optional<Boolean> evident = terrain.evident(question);
        if (evident.isPresent()) {
            return prove(task, evident.get(), 0, new BudgetMeter(Budget.standard(), monitor));
        }
        BudgetMeter searching = new BudgetMeter(Budget.standard().withNodes(task.allowance()), monitor);
        BudgetMeter proving =
                new BudgetMeter(Budget.standard().withNodes(ALLOWANCES_FOR_A_PIECE * task.allowance()), monitor);
        try {
            boolean attackerWins = terrain.search(question, bench, searching);
            return prove(task, attackerWins, searching.nodes(), proving);
        } catch (Stopped stopped) {
            if (monitor.isCancelled()) {
                throw stopped;
            }
            return SplitPart.tooHard(
                    question,
                    searching.nodes() + proving.nodes(),
                    terrain.movesToTry(question, bench, task.allowance()));
        }
    }

    private SplitPart prove(PartTask task, boolean attackerWins, long nodesSoFar, BudgetMeter meter) {
        SplitQuestion question = task.question();
        MoveSequence path = question.moves();
        int hero = attackerWins ? question.attacker() : Board.opponent(question.attacker());
        boolean wantsMove = task.wantsMove() && rules.sideAt(path.length()) == hero;
        int[] move = wantsMove ? new int[] {terrain.goodMove(path, attackerWins, bench, meter)} : new int[0];
        // A zone is worth the writing of a piece even where no proof is wanted, for the parts that it spares.
        Subproof piece = task.wantsProof() || terrain.hasZones()
                ? ProofJob.subproof(rules, bench, meter, path, hero, attackerWins)
                : Subproof.NONE;
        return new SplitPart(
                question,
                attackerWins ? SplitPart.Verdict.ATTACKER_WINS : SplitPart.Verdict.DEFENDER_HOLDS,
                nodesSoFar + meter.nodes(),
                move,
                piece);
    }
}
