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
    /** Writing a subproof may take this many times the search's allowance. Some answers are far easier found than proved. */
    private static final int ALLOWANCES_FOR_A_SUBPROOF = 16;

    private final Rules rules;
    private final SolverWorker worker;
    private final Splitter splitter;

    PartSolver(Rules rules, SolverWorker worker) {
        this.rules = rules;
        this.worker = worker;
        splitter = Splitter.of(rules);
    }

    /** Throws {@link Stopped} if the monitor cancels. */
    SplitPart solve(PartTask task, Monitor monitor) {
        SplitQuestion question = task.question();
        Optional<Boolean> evident = splitter.answerWithoutSearch(question);
        if (evident.isPresent()) {
            return prove(task, evident.get(), 0, new BudgetMeter(Budget.standard(), monitor));
        }
        BudgetMeter searching = new BudgetMeter(Budget.standard().withNodes(task.allowance()), monitor);
        BudgetMeter proving =
                new BudgetMeter(Budget.standard().withNodes(ALLOWANCES_FOR_A_SUBPROOF * task.allowance()), monitor);
        try {
            boolean attackerWins = splitter.search(question, worker, searching);
            return prove(task, attackerWins, searching.nodes(), proving);
        } catch (Stopped stopped) {
            if (monitor.isCancelled()) {
                throw stopped;
            }
            return SplitPart.tooHard(
                    question,
                    searching.nodes() + proving.nodes(),
                    splitter.movesToTry(question, worker, task.allowance()));
        }
    }

    private SplitPart prove(PartTask task, boolean attackerWins, long nodesSoFar, BudgetMeter meter) {
        SplitQuestion question = task.question();
        MoveSequence path = question.moves();
        int hero = attackerWins ? question.attacker() : Board.opponent(question.attacker());
        boolean wantsMove = task.wantsMove() && rules.sideAt(path.turnPly()) == hero;
        int[] move = wantsMove ? new int[] {splitter.goodMove(path, attackerWins, worker, meter)} : new int[0];
        // A zone is worth the writing of a subproof even where no proof is wanted, for the parts that it spares.
        Subproof subproof = task.wantsProof() || splitter.hasZones()
                ? ProofJob.subproof(rules, worker, meter, path, hero, attackerWins)
                : Subproof.NONE;
        return new SplitPart(
                question,
                attackerWins ? SplitPart.Verdict.ATTACKER_WINS : SplitPart.Verdict.DEFENDER_HOLDS,
                nodesSoFar + meter.nodes(),
                move,
                subproof);
    }
}
