package dev.inarow.odds;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.census.MoveRestriction;
import dev.inarow.internal.notation.MoveOrder;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Samples final positions uniformly, by rejection: it draws uniformly among all ways to lay out a fair number of each side's stones,
 * and keeps those at which a game can end.
 */
final class FinalBoardSampler {
    private static final int MIN_SAMPLE = 30;

    /** Past this the numbers of layouts outgrow a double, and hardly any are reachable. */
    private static final int MAX_CELLS = 400;

    private final Rules rules;
    private final Random random;
    private final int cells;

    /** Without gravity each cell is a column of its own. */
    private final int columns;

    private final int rows;

    /** The ways for the first so many columns to hold so many stones, whatever their sides. */
    private final double[][] shapes;

    private final double[] layoutsByPly;

    private FinalBoardSampler(Rules rules, Random random) {
        this.rules = rules;
        this.random = random;
        cells = rules.grid().size();
        columns = MoveRestriction.of(rules) == MoveRestriction.GRAVITY
                ? rules.grid().columns()
                : cells;
        rows = cells / columns;
        shapes = new double[columns + 1][cells + 1];
        shapes[0][0] = 1;
        for (int column = 1; column <= columns; column++) {
            for (int stones = 0; stones <= cells; stones++) {
                shapes[column][stones] = Arrays.stream(byHeight(column, stones)).sum();
            }
        }
        layoutsByPly = IntStream.rangeClosed(0, cells)
                .mapToDouble(ply -> shapes[columns][ply] * choose(ply, rules.movesOf(Board.X, ply)))
                .toArray();
    }

    static Shares shares(Rules rules, int draws, long seed, BudgetMeter meter) {
        int[] counts = new int[Board.DRAW + 1];
        if (MoveRestriction.of(rules) != MoveRestriction.OTHER && rules.grid().size() <= MAX_CELLS) {
            FinalBoardSampler boards = new FinalBoardSampler(rules, new Random(seed));
            Board board = rules.newBoard();
            for (int drawn = 0; drawn < draws && !meter.isSpent(); drawn++) {
                counts[statusOf(boards.layout(), board)]++;
            }
        }
        return counts[Board.X] + counts[Board.O] + counts[Board.DRAW] < MIN_SAMPLE
                ? new Shares.Unknown("too many to count, and too rare among random boards to sample")
                : Shares.Sampled.ofCounts(counts[Board.X], counts[Board.O], counts[Board.DRAW]);
    }

    /** What play cannot reach counts as pending. */
    private static int statusOf(byte[] stones, Board board) {
        try {
            board.setUp(MoveOrder.find(board.rules(), stones));
            return board.status();
        } catch (InputException unreachable) {
            return Board.PENDING;
        }
    }

    private byte[] layout() {
        byte[] stones = new byte[cells];
        int left = pick(layoutsByPly);
        int crosses = rules.movesOf(Board.X, left);
        for (int column = columns; column > 0; column--) {
            for (int row = pick(byHeight(column, left)) - 1; row >= 0; row--) {
                boolean cross = random.nextInt(left--) < crosses;
                crosses -= cross ? 1 : 0;
                stones[row * columns + column - 1] = (byte) (cross ? Board.X : Board.O);
            }
        }
        return stones;
    }

    /** Counts the shapes of so many columns and stones by the height of the last column. */
    private double[] byHeight(int column, int stones) {
        double[] ways = new double[Math.min(rows, stones) + 1];
        Arrays.setAll(ways, height -> shapes[column - 1][stones - height]);
        return ways;
    }

    private int pick(double[] weights) {
        double sum = 0;
        int picked = 0;
        for (int index = 0; index < weights.length; index++) {
            sum += weights[index];
            picked = random.nextDouble() * sum < weights[index] ? index : picked;
        }
        return picked;
    }

    private static double choose(int all, int some) {
        double ways = 1;
        for (int taken = 1; taken <= some; taken++) {
            ways = ways * (all - some + taken) / taken;
        }
        return ways;
    }
}
