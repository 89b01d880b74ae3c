package dev.inarow.odds;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.internal.runtime.random.FastRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Estimates the shares among all possible games, by sequential Monte Carlo. Nearly all games are long, and random play
 * seldom gets that far. So a population of games advances together, and after each move the unfinished ones are resampled
 * in proportion to their numbers of legal moves. Independent populations show how large the error is.
 */
final class GameSampler {
    private static final int POPULATIONS = 20;

    /** Student's t for that many populations over the normal quantile, both at 97.5%, squared. */
    private static final double FEW_POPULATIONS_PENALTY = 1.14;

    /** If in effect fewer populations than this carry the weight, their spread says nothing. */
    private static final double MIN_EFFECTIVE_POPULATIONS = 8;

    /** A step replays its game, so a large board gets fewer games for each sample asked. */
    private static final int MOVES_PER_SAMPLE = 400;

    private static final int BYTES_PER_GAME_BESIDES_MOVES = 64;
    private static final int PARENTS_BETWEEN_CHECKS = 64;
    private static final int CHILDREN_BETWEEN_CHECKS = 1 << 12;

    /** One population's estimate: the logarithm of the number of games, and the shares of X, O and the draw. */
    private record Estimate(double logGames, List<Double> shares) {}

    private final Board board;
    private final FastRandom random;
    private final BudgetMeter meter;
    private long children;

    private GameSampler(Rules rules, FastRandom random, BudgetMeter meter) {
        this.random = random;
        this.meter = meter;
        board = rules.newBoard();
    }

    /** Takes fewer samples than asked if two generations of a population would not fit in the memory. */
    static Shares shares(Rules rules, int samples, long memory, FastRandom random, BudgetMeter meter) {
        double cells = rules.grid().size();
        double asked = samples * Math.min(1, MOVES_PER_SAMPLE / (cells * cells / 2)) / POPULATIONS;
        int size = (int) Math.min(asked, memory / (2 * (BYTES_PER_GAME_BESIDES_MOVES + Integer.BYTES * cells)));
        if (size < 2) {
            return tooFew();
        }
        GameSampler sampler = new GameSampler(rules, random, meter);
        try {
            return combine(
                    Stream.generate(() -> sampler.run(size)).limit(POPULATIONS).toList(), size);
        } catch (Stopped spent) {
            return tooFew();
        }
    }

    private static Shares tooFew() {
        return new Shares.Unknown("too many to count, and the sample was too small to estimate them");
    }

    /** Weighs each population by the number of games that it estimates. */
    private static Shares combine(List<Estimate> estimates, int size) {
        double largest =
                estimates.stream().mapToDouble(Estimate::logGames).max().orElseThrow();
        double[] weights = estimates.stream()
                .mapToDouble(estimate -> Math.exp(estimate.logGames - largest))
                .toArray();
        double sum = Arrays.stream(weights).sum();
        Arrays.setAll(weights, run -> weights[run] / sum);
        if (1 / Arrays.stream(weights).map(weight -> weight * weight).sum() < MIN_EFFECTIVE_POPULATIONS) {
            return tooFew();
        }
        List<Double> shares = new ArrayList<>();
        double effectiveSize = (double) size * POPULATIONS;
        for (int result = 0; result < Shares.RESULTS.size(); result++) {
            double share = 0;
            for (int run = 0; run < POPULATIONS; run++) {
                share += weights[run] * estimates.get(run).shares.get(result);
            }
            double variance = 0;
            for (int run = 0; run < POPULATIONS; run++) {
                double deviation = weights[run] * (estimates.get(run).shares.get(result) - share);
                variance += deviation * deviation * POPULATIONS / (POPULATIONS - 1);
            }
            shares.add(Math.min(1, share));
            if (variance > 0 && share < 1) {
                // So many independent draws would have the same variance.
                effectiveSize = Math.min(effectiveSize, share * (1 - share) / variance / FEW_POPULATIONS_PENALTY);
            }
        }
        return new Shares.Sampled(shares, (int) Math.max(1, effectiveSize));
    }

    /** Plays one population of so many games to its end. */
    private Estimate run(int size) {
        List<MoveSequence> population = List.of(MoveSequence.EMPTY_BOARD);
        double[] moveCounts = {board.rules().newBoard().moveCount()};
        // One member stands for e^logUnit games. Those that have ended are counted by status, in that unit.
        double logUnit = 0;
        double[] ended = new double[Board.DRAW + 1];
        while (!population.isEmpty()) {
            double growth = Arrays.stream(moveCounts, 0, population.size()).sum() / size;
            logUnit += Math.log(growth);
            Arrays.setAll(ended, status -> ended[status] / growth);
            List<MoveSequence> next = new ArrayList<>();
            double[] nextMoveCounts = new double[size + 1];
            // Systematic resampling: one random offset, and then a child whenever the parents' weights add up to 1.
            double due = random.below(1 << 30) / (double) (1 << 30);
            for (int parent = 0; parent < population.size(); parent++) {
                checkBudgetIf(parent % PARENTS_BETWEEN_CHECKS == 0);
                board.setUp(population.get(parent));
                int[] moves = board.legalMoves();
                for (due += moveCounts[parent] / growth; due >= 1; due--) {
                    checkBudgetIf(++children % CHILDREN_BETWEEN_CHECKS == 0);
                    board.play(moves[random.below(moves.length)]);
                    if (board.status() == Board.PENDING) {
                        nextMoveCounts[next.size()] = board.moveCount();
                        next.add(board.sequence());
                    } else {
                        ended[board.status()]++;
                    }
                    board.undo();
                }
            }
            population = next;
            moveCounts = nextMoveCounts;
        }
        double all = Arrays.stream(ended).sum();
        return new Estimate(
                logUnit + Math.log(all), List.of(ended[Board.X] / all, ended[Board.O] / all, ended[Board.DRAW] / all));
    }

    private void checkBudgetIf(boolean isDue) {
        if (isDue && meter.isSpent()) {
            throw new Stopped();
        }
    }
}
