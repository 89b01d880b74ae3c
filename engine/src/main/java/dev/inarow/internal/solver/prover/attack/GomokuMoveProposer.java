package dev.inarow.internal.solver.prover.attack;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.board.Start;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.heuristic.gomoku.GomokuFeatures;
import dev.inarow.internal.heuristic.gomoku.GomokuPosition;
import dev.inarow.internal.heuristic.gomoku.VctSearch;
import dev.inarow.internal.heuristic.nnue.BundledWeights;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.Pvs;
import dev.inarow.internal.heuristic.pvs.PvsResult;
import dev.inarow.internal.heuristic.pvs.TranspositionTable;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.solver.prover.lines.LineState;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Guides the df-pn search with the Gomoku engine. The engine's {@link Pvs} proposes one move at a time, and its score
 * becomes that move's first proof number: the more convincing the move, the smaller its proof is likely to be. The
 * engine searches longer the closer the game is, and a {@link VctSearch} finds the wins that need only threats.
 */
public final class GomokuMoveProposer implements MoveProposer {
    /** On a smaller board most positions are draws, and the engine costs more than it saves. */
    private static final int MIN_CELLS = 100;

    /** Where the engine's first moves fail, there is little to choose among the rest. */
    private static final int MAX_PROPOSED = 12;

    private static final double COST_OF_THE_REST = 1e12;

    private static final int NODES_FOR_ESTIMATE = 300;
    private static final int NODES_FOR_VCT = 3000;

    // Proof numbers are in thousands of nodes: MIN_COST, plus a part that grows e-fold for each SCORE_PER_E_OF_COST by
    // which the engine's score falls short of EASY_SCORE.
    private static final double MIN_COST = 25;
    private static final double COST_AT_EASY_SCORE = 85;
    private static final double EASY_SCORE = 900;
    private static final double SCORE_PER_E_OF_COST = 130;

    // A deeper search finds a better move far sooner than trying to prove several does, so later choices cost more.
    private static final double FACTOR_FOR_SECOND = 16;
    private static final double FACTOR_PER_RANK = 2;

    private static final int MIN_SEARCH_NODES = 8000;
    private static final int MAX_SEARCH_NODES = 1 << 23;
    private static final double SCORE_PER_E_OF_NODES = 90;
    private static final double SHARE_OF_LIMIT = 0.15;

    private static final double CHANCE_OF_UPSET = 1.0 / 32;

    private final LineState state;
    private final GomokuPosition position;
    private final VctSearch vct;
    private final Pvs engine;
    private final RankedMoveProposer fallback;
    /** The state's stones since its start as alternating moves, with a pass wherever one side has two in a row. */
    private final int[] moves;

    private int plies;
    /** The Zobrist hash of the mover's stones. */
    private long attackerHash;

    public GomokuMoveProposer(LineState state, TranspositionTable pvsTable) {
        this.state = state;
        Rules rules = state.table.rules;
        position = (GomokuPosition) BundledWeights.newPosition(new GomokuFeatures(), rules);
        vct = new VctSearch(position);
        engine = new Pvs(position, pvsTable);
        fallback = new RankedMoveProposer(state);
        moves = new int[2 * state.table.cells + 2];
    }

    /** The rules must be the prover's. */
    public static boolean suits(Rules rules) {
        return GomokuFeatures.suits(rules) && rules.grid().size() >= MIN_CELLS;
    }

    @Override
    public int findVct(NodeCounter counter) {
        return syncPosition() ? vct.find(attackerHash, NODES_FOR_VCT, counter) : Board.NONE;
    }

    @Override
    public double estimateCost(NodeCounter counter) {
        if (!syncPosition() || vct.find(attackerHash, NODES_FOR_ESTIMATE, counter) != Board.NONE) {
            return EASY;
        }
        // The network alone is too rough for more than ordering the replies.
        return MIN_COST + (position.mustAnswer() ? 0 : Math.max(0, 2 * EASY_SCORE - position.estimate()) / MIN_COST);
    }

    @Override
    public double chanceOfMover() {
        return !syncPosition() || position.outcome() != HeuristicScore.NONE || position.mustAnswer()
                ? fallback.chanceOfMover()
                : position.estimate() > 0 ? 1 - CHANCE_OF_UPSET : CHANCE_OF_UPSET;
    }

    @Override
    public Proposal propose(BitSet unlisted, int listed, double limit, NodeCounter counter) {
        if (listed < MAX_PROPOSED
                && unlisted.cardinality() > 1
                && syncPosition()
                && position.outcome() == HeuristicScore.NONE) {
            PvsResult result =
                    searchBest(unlisted, Math.min(MAX_SEARCH_NODES, limit * NODES_PER_COST * SHARE_OF_LIMIT), counter);
            if (result.score() != HeuristicScore.NONE) {
                double cost = costOf(result.score());
                double factorOfNext = FACTOR_FOR_SECOND * Math.pow(FACTOR_PER_RANK, listed);
                return new Proposal(
                        new int[] {result.move()},
                        new double[] {listed == 0 ? cost : cost * factorOfNext / FACTOR_PER_RANK},
                        cost * factorOfNext);
            }
        }
        int[] rest = fallback.propose(unlisted, listed, limit, counter).moves();
        return Proposal.atCost(rest, listed == 0 ? EASY : COST_OF_THE_REST);
    }

    /**
     * Searches for the best unlisted move, with four times the nodes each round for as long as that seems worth it. The
     * lower the score and the emptier the board, the more a good move saves; but nothing helps a side that is behind.
     */
    private PvsResult searchBest(BitSet unlisted, double maxNodes, NodeCounter counter) {
        MoveSequence sequence = MoveSequence.from(state.start(), Arrays.copyOf(moves, plies));
        double earliness = 1 + Math.scalb(32.0, -state.stoneCount());
        for (long nodes = MIN_SEARCH_NODES; ; nodes *= 4) {
            PvsResult result = counter.atMost(nodes, () -> engine.searchAmong(unlisted, sequence, counter));
            double worthwhile =
                    MIN_SEARCH_NODES * earliness * Math.exp(shortfallOf(result.score()) / SCORE_PER_E_OF_NODES);
            if (result.score() < 0 || 4 * nodes > Math.min(maxNodes, worthwhile)) {
                return result;
            }
        }
    }

    private static double costOf(int score) {
        return MIN_COST + COST_AT_EASY_SCORE * Math.exp(shortfallOf(score) / SCORE_PER_E_OF_COST);
    }

    private static double shortfallOf(int score) {
        return EASY_SCORE - Math.max(-EASY_SCORE, score);
    }

    /**
     * Sets the engine's position to the state's. Returns false if, with its passes, that has more plies than the engine
     * can hold.
     */
    private boolean syncPosition() {
        Rules rules = state.table.rules;
        Start start = state.start();
        plies = 0;
        attackerHash = 0;
        for (int stone = start.stoneCount(); stone < state.stoneCount(); stone++) {
            int cell = state.placedAt(stone);
            if (rules.sideAt(start.turnPly() + plies) != state.stoneAt(cell)) {
                moves[plies++] = Board.NONE;
            }
            moves[plies++] = cell;
            attackerHash ^= state.stoneAt(cell) == state.toMove() ? Hashing.zobrist(cell, state.toMove()) : 0;
        }
        if (rules.sideAt(start.turnPly() + plies) != state.toMove()) {
            moves[plies++] = Board.NONE;
        }
        boolean fits = start.stoneCount() + plies < position.cells();
        if (fits) {
            position.setUp(MoveSequence.from(start, Arrays.copyOf(moves, plies)));
        }
        return fits;
    }
}
