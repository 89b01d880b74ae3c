package dev.inarow.internal.solver.prover.attack;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.heuristic.nnue.BundledWeights;
import dev.inarow.internal.heuristic.pattern.GomokuPosition;
import dev.inarow.internal.heuristic.pattern.PatternFeatures;
import dev.inarow.internal.heuristic.pattern.VctSearch;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.Pvs;
import dev.inarow.internal.heuristic.pvs.PvsResult;
import dev.inarow.internal.heuristic.pvs.TranspositionTable;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.solver.prover.lines.LineState;
import java.util.Arrays;
import java.util.BitSet;

/** Lends the Gomoku engine's judgement to the prover. */
public final class GomokuMoveProposer implements MoveProposer {
    /** On a smaller board, most positions are draws, and judgement costs more than it saves. */
    private static final int LEAST_CELLS = 100;

    /** Where the engine's first moves fail, there is little to choose among the rest. */
    private static final int MAX_PROPOSED = 12;

    private static final double COST_OF_THE_REST = 1e12;

    private static final int NODES_FOR_A_GLANCE = 300;
    private static final int NODES_FOR_THREES = 3000;

    // Costs are in thousands of nodes. A quiet move with an easy score takes the least, and then so much more by its
    // score.
    private static final double NODES_PER_COST = 1000;
    private static final double LEAST_COST = 25;
    private static final double COST_AT_EASY_SCORE = 85;
    private static final double EASY_SCORE = 900;
    private static final double SCORE_PER_E_OF_COST = 130;

    // Deeper thought finds a better move far sooner than trying several does. So the engine's first choice is trusted.
    private static final double FACTOR_FOR_SECOND = 16;
    private static final double FACTOR_PER_RANK = 2;

    private static final int LEAST_THOUGHT = 8000;
    private static final int MAX_THOUGHT = 1 << 23;
    private static final double SCORE_PER_E_OF_THOUGHT = 90;
    private static final double SHARE_OF_STAKE = 0.15;

    private static final double DOUBT = 1.0 / 32;

    private final LineState state;
    private final GomokuPosition field;
    private final VctSearch threes;
    private final Pvs engine;
    private final RankedMoveProposer plain;
    private final int[] moves;

    private int plies;
    private long attacks;

    public GomokuMoveProposer(LineState state, TranspositionTable guesses) {
        this.state = state;
        Rules rules = state.table.rules;
        field = (GomokuPosition) BundledWeights.field(new PatternFeatures(rules), rules);
        threes = new VctSearch(field);
        engine = new Pvs(field, guesses);
        plain = new RankedMoveProposer(state);
        moves = new int[2 * state.table.cells + 2];
    }

    /** The rules must be monotone, with one stone a turn. */
    public static boolean suits(Rules rules) {
        return PatternFeatures.suits(rules) && rules.grid().size() >= LEAST_CELLS;
    }

    @Override
    public int pressingWin(NodeCounter pulse) {
        return follow() ? threes.find(attacks, NODES_FOR_THREES, pulse) : Board.NONE;
    }

    @Override
    public double glance(NodeCounter pulse) {
        if (!follow() || threes.find(attacks, NODES_FOR_A_GLANCE, pulse) != Board.NONE) {
            return EASY;
        }
        // The network alone is too rough for more than an order.
        return LEAST_COST + (field.mustAnswer() ? 0 : Math.max(0, 2 * EASY_SCORE - field.estimate()) / LEAST_COST);
    }

    @Override
    public double chanceOfMover() {
        return !follow() || field.outcome() != HeuristicScore.NONE || field.mustAnswer()
                ? plain.chanceOfMover()
                : field.estimate() > 0 ? 1 - DOUBT : DOUBT;
    }

    @Override
    public Proposal propose(BitSet unlisted, int listed, double stake, NodeCounter pulse) {
        if (listed < MAX_PROPOSED && unlisted.cardinality() > 1 && follow() && field.outcome() == HeuristicScore.NONE) {
            PvsResult guess = think(unlisted, Math.min(MAX_THOUGHT, stake * NODES_PER_COST * SHARE_OF_STAKE), pulse);
            if (guess.score() != HeuristicScore.NONE) {
                double cost = costOf(guess.score());
                double factorOfNext = FACTOR_FOR_SECOND * Math.pow(FACTOR_PER_RANK, listed);
                return new Proposal(
                        new int[] {guess.move()},
                        new double[] {listed == 0 ? cost : cost * factorOfNext / FACTOR_PER_RANK},
                        cost * factorOfNext);
            }
        }
        int[] rest = plain.propose(unlisted, listed, stake, pulse).moves();
        return Proposal.atCost(rest, listed == 0 ? EASY : COST_OF_THE_REST);
    }

    /** The lower the score and the emptier the board, the more a good move saves; but not for the side that is behind. */
    private PvsResult think(BitSet unlisted, double mostNodes, NodeCounter pulse) {
        MoveSequence position = MoveSequence.fromEmptyBoard(Arrays.copyOf(moves, plies));
        double earliness = 1 + Math.scalb(32.0, -state.stoneCount());
        for (long nodes = LEAST_THOUGHT; ; nodes *= 4) {
            PvsResult guess = pulse.atMost(nodes, () -> engine.thinkAmong(unlisted, position, pulse));
            double worthwhile =
                    LEAST_THOUGHT * earliness * Math.exp(shortfallOf(guess.score()) / SCORE_PER_E_OF_THOUGHT);
            if (guess.score() < 0 || 4 * nodes > Math.min(mostNodes, worthwhile)) {
                return guess;
            }
        }
    }

    private static double costOf(int score) {
        return LEAST_COST + COST_AT_EASY_SCORE * Math.exp(shortfallOf(score) / SCORE_PER_E_OF_COST);
    }

    private static double shortfallOf(int score) {
        return EASY_SCORE - Math.max(-EASY_SCORE, score);
    }

    /** Brings the field to the state's position, unless its passes leave no room for more moves. */
    private boolean follow() {
        Rules rules = state.table.rules;
        plies = 0;
        attacks = 0;
        for (int stone = 0; stone < state.stoneCount(); stone++) {
            int cell = state.placedAt(stone);
            if (rules.sideAt(plies) != state.stoneAt(cell)) {
                moves[plies++] = Board.NONE;
            }
            moves[plies++] = cell;
            attacks ^= state.stoneAt(cell) == state.toMove() ? Hashing.zobrist(cell, state.toMove()) : 0;
        }
        if (rules.sideAt(plies) != state.toMove()) {
            moves[plies++] = Board.NONE;
        }
        if (plies < field.cells()) {
            field.setUp(MoveSequence.fromEmptyBoard(Arrays.copyOf(moves, plies)));
        }
        return plies < field.cells();
    }
}
