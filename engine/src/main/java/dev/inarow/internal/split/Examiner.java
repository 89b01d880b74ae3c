package dev.inarow.internal.split;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.job.Meter;
import dev.inarow.internal.proof.Piece;
import dev.inarow.internal.proof.ProofJob;
import dev.inarow.internal.search.Stopped;
import dev.inarow.internal.strategy.Workbench;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.Optional;

/** One thread's means of making a {@link Part}: it searches for a while, and then proves the answer or lists the moves. */
final class Examiner {
    /** Writing a piece may take this many times the search's allowance. Some answers are far easier found than proved. */
    private static final int ALLOWANCES_FOR_A_PIECE = 16;

    private final Rules rules;
    private final Workbench bench;
    private final Terrain terrain;

    Examiner(Rules rules, Workbench bench) {
        this.rules = rules;
        this.bench = bench;
        terrain = Terrain.of(rules);
    }

    /** Throws {@link Stopped} if the monitor cancels. */
    Part examine(Examination task, Monitor monitor) {
        Question question = task.question();
        Optional<Boolean> evident = terrain.evident(question);
        if (evident.isPresent()) {
            return prove(task, evident.get(), 0, new Meter(Budget.standard(), monitor));
        }
        Meter searching = new Meter(Budget.standard().withNodes(task.allowance()), monitor);
        Meter proving = new Meter(Budget.standard().withNodes(ALLOWANCES_FOR_A_PIECE * task.allowance()), monitor);
        try {
            boolean attackerWins = terrain.search(question, bench, searching);
            return prove(task, attackerWins, searching.nodes(), proving);
        } catch (Stopped stopped) {
            if (monitor.isCancelled()) {
                throw stopped;
            }
            return Part.tooHard(
                    question,
                    searching.nodes() + proving.nodes(),
                    terrain.movesToTry(question, bench, task.allowance()));
        }
    }

    private Part prove(Examination task, boolean attackerWins, long nodesSoFar, Meter meter) {
        Question question = task.question();
        int[] path = question.cells();
        int hero = attackerWins ? question.attacker() : Board.opponent(question.attacker());
        boolean wantsMove = task.wantsMove() && rules.sideAt(path.length) == hero;
        int[] move = wantsMove ? new int[] {terrain.goodMove(path, attackerWins, bench, meter)} : new int[0];
        // A zone is worth the writing of a piece even where no proof is wanted, for the parts that it spares.
        Piece piece = task.wantsProof() || terrain.hasZones()
                ? ProofJob.piece(rules, bench, meter, path, hero, attackerWins)
                : Piece.NONE;
        return new Part(
                question,
                attackerWins ? Part.Verdict.ATTACKER_WINS : Part.Verdict.DEFENDER_HOLDS,
                nodesSoFar + meter.nodes(),
                move,
                piece);
    }
}
