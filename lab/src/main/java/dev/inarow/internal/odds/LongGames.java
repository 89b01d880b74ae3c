package dev.inarow.internal.odds;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.random.FastRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Estimates the shares among all possible games. Nearly all of those are long, and random play seldom gets that far. So a
 * crowd of games advances together, and after each move the unfinished ones are redrawn by their numbers of legal moves
 * (sequential Monte Carlo). Independent crowds show how large the error is.
 */
final class LongGames {
    private static final int CROWDS = 20;

    /** Student's t for that many crowds over the normal quantile, both at 97.5%, squared. */
    private static final double FEW_CROWDS_PENALTY = 1.14;

    /** If fewer crowds than this carry the weight, their spread says nothing. */
    private static final double LEAST_CROWDS = 8;

    /** A step replays its game, so a large board gets fewer games for each sample asked. */
    private static final int MOVES_PER_SAMPLE = 400;

    private final Board board;
    private final FastRandom dice;
    private final BudgetMeter meter;

    private LongGames(Rules rules, FastRandom dice, BudgetMeter meter) {
        this.dice = dice;
        this.meter = meter;
        board = rules.newBoard();
    }

    /** One crowd's estimate: the logarithm of the number of games, and the shares of X, O and the draw. */
    private record Estimate(double logGames, List<Double> shares) {}

    static Shares shares(Rules rules, int samples, FastRandom dice, BudgetMeter meter) {
        double cells = rules.grid().size();
        int size = (int) (samples * Math.min(1, MOVES_PER_SAMPLE / (cells * cells / 2)) / CROWDS);
        LongGames games = new LongGames(rules, dice, meter);
        List<Estimate> estimates = IntStream.range(0, size > 1 ? CROWDS : 0)
                .mapToObj(crowd -> games.run(size))
                .toList();
        double largest =
                estimates.stream().mapToDouble(Estimate::logGames).max().orElse(0);
        double[] weights = estimates.stream()
                .mapToDouble(estimate -> Math.exp(estimate.logGames - largest))
                .toArray();
        double sum = Arrays.stream(weights).sum();
        boolean isSpread = sum
                        * sum
                        / Arrays.stream(weights).map(weight -> weight * weight).sum()
                >= LEAST_CROWDS;
        if (!isSpread || meter.isSpent()) {
            return new Shares.Unknown("too many to count, and the sample was too small to estimate them");
        }
        List<Double> shares = new ArrayList<>();
        double worth = (double) size * CROWDS;
        for (int result = 0; result < Odds.RESULTS.size(); result++) {
            double share = 0;
            for (int crowd = 0; crowd < CROWDS; crowd++) {
                share += weights[crowd] / sum * estimates.get(crowd).shares.get(result);
            }
            double variance = 0;
            for (int crowd = 0; crowd < CROWDS; crowd++) {
                variance += Math.pow(
                                weights[crowd]
                                        / sum
                                        * (estimates.get(crowd).shares.get(result) - share),
                                2)
                        * CROWDS
                        / (CROWDS - 1);
            }
            shares.add(Math.min(1, share));
            worth = variance > 0 && share < 1
                    ? Math.min(worth, share * (1 - share) / variance / FEW_CROWDS_PENALTY)
                    : worth;
        }
        return new Shares.Sampled(shares, (int) Math.max(1, worth));
    }

    private Estimate run(int size) {
        List<MoveSequence> crowd = List.of(MoveSequence.EMPTY_BOARD);
        double[] choices = {board.rules().newBoard().moveCount()};
        // The games that have ended, by status, in units of what one member of the crowd stands for.
        double[] ended = new double[Board.DRAW + 1];
        double logUnit = 0;
        while (!crowd.isEmpty() && !meter.isSpent()) {
            double growth = Arrays.stream(choices, 0, crowd.size()).sum() / size;
            logUnit += Math.log(growth);
            Arrays.setAll(ended, status -> ended[status] / growth);
            List<MoveSequence> next = new ArrayList<>();
            double[] nextChoices = new double[size + 1];
            double due = dice.below(1 << 30) / (double) (1 << 30);
            for (int parent = 0; parent < crowd.size(); parent++) {
                board.setUp(crowd.get(parent));
                int[] moves = board.legalMoves();
                for (due += choices[parent] / growth; due >= 1; due--) {
                    board.play(moves[dice.below(moves.length)]);
                    if (board.status() == Board.PENDING) {
                        nextChoices[next.size()] = board.moveCount();
                        next.add(board.sequence());
                    } else {
                        ended[board.status()]++;
                    }
                    board.undo();
                }
            }
            crowd = next;
            choices = nextChoices;
        }
        double all = Arrays.stream(ended).sum();
        return new Estimate(
                logUnit + Math.log(all), List.of(ended[Board.X] / all, ended[Board.O] / all, ended[Board.DRAW] / all));
    }
}
