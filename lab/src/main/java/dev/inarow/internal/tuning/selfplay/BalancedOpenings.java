package dev.inarow.internal.tuning.selfplay;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.geometry.Grid;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.SearchPosition;
import java.util.Comparator;
import java.util.SplittableRandom;

/** Draws a few random moves that leave the game open, since a lopsided game is short and teaches little. */
final class BalancedOpenings {
    private static final int MAX_PLIES = 10;
    private static final int CANDIDATES = 12;

    /** One opening in so many is taken as it comes. The engine must know those too, the empty board's among them. */
    private static final int OPENINGS_PER_UNBALANCED = 8;

    private BalancedOpenings() {}

    /** Returns the most even of some random openings, by the judge's estimate. */
    static MoveSequence draw(Rules rules, SearchPosition judge, SplittableRandom random) {
        int candidates = random.nextInt(OPENINGS_PER_UNBALANCED) == 0 ? 1 : CANDIDATES;
        MoveSequence best = MoveSequence.EMPTY_BOARD;
        int leastLead = Integer.MAX_VALUE;
        for (int i = 0; i < candidates; i++) {
            MoveSequence opening = randomOpening(rules, random);
            judge.setUp(opening);
            int lead = judge.outcome() == HeuristicScore.NONE ? Math.abs(judge.estimate()) : Integer.MAX_VALUE;
            if (lead < leastLead) {
                best = opening;
                leastLead = lead;
            }
        }
        return best;
    }

    /** Each move is the nearest of a few to one cell, so that the stones have to do with each other. */
    private static MoveSequence randomOpening(Rules rules, SplittableRandom random) {
        Grid grid = rules.grid();
        int centre = random.nextInt(grid.size());
        int choices = rules.hasSmallBoards() ? 1 : 1 + grid.size() / random.nextInt(8, 40);
        Board board = rules.newBoard();
        for (int plies = 1 + random.nextInt(MAX_PLIES); board.ply() < plies && board.status() == Board.PENDING; ) {
            int[] legal = board.legalMoves();
            board.play(random.ints(choices, 0, legal.length)
                    .mapToObj(index -> legal[index])
                    .min(Comparator.comparingInt(cell -> squaredDistance(grid, cell, centre)))
                    .orElseThrow());
        }
        return board.sequence();
    }

    private static int squaredDistance(Grid grid, int cell, int other) {
        int across = grid.coordinate(cell, 0) - grid.coordinate(other, 0);
        int up = grid.coordinate(cell, 1) - grid.coordinate(other, 1);
        return across * across + up * up;
    }
}
