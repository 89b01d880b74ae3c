package dev.inarow.internal.heuristic.pvs;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread's principal-variation search. The first move of a position gets the full window and depth. The others must
 * only be shown to be no better, by a null window and less depth, and are searched again if they surprise.
 */
public final class Pvs {
    public static final int MAX_DEPTH = 100;

    private static final int MAX_HEIGHT = 160;
    private static final int FIRST_WINDOW = HeuristicScore.PER_LOGIT / 6;
    private static final int FIRST_PLACE = 1 << 16;

    /** Plies of depth to go on for once the choice is clear, in case there is a quicker win or a longer defence. */
    private static final int AFTERTHOUGHT = 3;

    private static final PvsResult NO_GUESS = new PvsResult(List.of(Board.NONE), HeuristicScore.NONE, 0);

    private final SearchPosition field;
    private final PruningParameters style;
    private final TranspositionTable table;
    private final HistoryHeuristic history;
    private final MoveList[] lists = new MoveList[MAX_HEIGHT];

    /** For each height, the best line from there; a move stands at its own height, and NONE after the last. */
    private final int[][] lines = new int[MAX_HEIGHT + 1][MAX_HEIGHT + 1];

    private NodeCounter pulse = new NodeCounter(new BudgetMeter(Budget.standard(), Monitor.NONE), 1, () -> true);
    private PvsResult guess = NO_GUESS;
    private int rootDepth;

    /** The only moves that count at the root, if not all do. */
    private @Nullable BitSet allowed;

    public Pvs(SearchPosition field, TranspositionTable table) {
        this.field = field;
        this.table = table;
        style = field.style();
        history = new HistoryHeuristic(field.cells(), style.trust());
        Arrays.setAll(lists, height -> new MoveList());
    }

    /** Searches ever deeper, until the depth is reached, the choice is clear or the pulse stops. */
    public PvsResult think(MoveSequence moves, int firstDepth, int lastDepth, NodeCounter beats) {
        pulse = beats;
        field.setUp(moves);
        guess = NO_GUESS;
        MoveList choices = movesInOrder(0, TranspositionTable.MISSING);
        if (choices.size() == 0) {
            return NO_GUESS;
        }
        boolean noChoice = choices.size() == 1;
        guess = new PvsResult(List.of(choices.pick(0)), HeuristicScore.NONE, 0);
        try {
            int clearFor = 0;
            for (rootDepth = firstDepth; rootDepth <= lastDepth && clearFor <= AFTERTHOUGHT; rootDepth++) {
                int score = searchRoot();
                clearFor = noChoice || HeuristicScore.isWin(score) || HeuristicScore.isLoss(score) ? clearFor + 1 : 0;
            }
        } catch (Stopped stopped) {
            field.setUp(moves);
        }
        pulse.flush();
        return guess;
    }

    /** Thinks about some of the moves only. The guess has no score if the field lists none of them. */
    public PvsResult thinkAmong(BitSet choices, MoveSequence moves, NodeCounter beats) {
        allowed = choices;
        try {
            return think(moves, 1, MAX_DEPTH, beats);
        } finally {
            allowed = null;
        }
    }

    /** Starts with a window around the last score, since a narrow one is quicker. */
    private int searchRoot() {
        int score = guess.score();
        boolean open = rootDepth < 4 || Math.abs(score) > HeuristicScore.MAX_ESTIMATED;
        int alpha = open ? -HeuristicScore.WIN : score - FIRST_WINDOW;
        int beta = open ? HeuristicScore.WIN : score + FIRST_WINDOW;
        for (int step = 2 * FIRST_WINDOW; ; step *= 2) {
            score = search(alpha, beta, rootDepth * PruningParameters.PLY, 0);
            if (score <= alpha && alpha > -HeuristicScore.WIN) {
                alpha = HeuristicScore.isLoss(score - step) ? -HeuristicScore.WIN : score - step;
            } else if (score >= beta && beta < HeuristicScore.WIN) {
                beta = HeuristicScore.isWin(score + step) ? HeuristicScore.WIN : score + step;
            } else {
                return score;
            }
        }
    }

    private int search(int alpha, int beta, int depth, int height) {
        pulse.beat();
        lines[height][height] = Board.NONE;
        int outcome = height == 0 ? HeuristicScore.NONE : field.outcome();
        if (outcome != HeuristicScore.NONE) {
            return HeuristicScore.delayed(outcome, height);
        }
        if (HeuristicScore.winIn(height + 1) <= alpha) {
            return alpha;
        }
        boolean calm = !field.mustAnswer();
        if ((depth <= 0 && calm) || height == MAX_HEIGHT) {
            return horizon(field.estimate(), beta, height);
        }
        long entry = table.get(field.hash());
        boolean scouting = beta == alpha + 1 && height > 0;
        if (scouting && entry != TranspositionTable.MISSING) {
            int score = HeuristicScore.delayed(TranspositionTable.score(entry), height);
            boolean deepEnough =
                    TranspositionTable.depth(entry) >= depth || (HeuristicScore.isWin(score) && score >= beta);
            if (deepEnough
                    && TranspositionTable.is(
                            entry, score >= beta ? TranspositionTable.AT_LEAST : TranspositionTable.AT_MOST)) {
                return score;
            }
        }
        int estimate =
                !calm ? 0 : entry == TranspositionTable.MISSING ? field.estimate() : TranspositionTable.estimate(entry);
        if (calm && height > 0) {
            if (scouting && !HeuristicScore.isLoss(beta) && estimate - style.margin(depth) >= beta) {
                return estimate;
            }
            int plies = field.forcedWin((depth + PruningParameters.PLY - 1) / PruningParameters.PLY, pulse);
            if (plies > 0 && HeuristicScore.winIn(height + plies) >= beta) {
                return HeuristicScore.winIn(height + plies);
            }
            if (scouting && !HeuristicScore.isWin(alpha) && estimate + 2 * style.margin(depth) <= alpha) {
                return estimate;
            }
        }
        return searchMoves(alpha, beta, depth, height, entry, estimate);
    }

    private int horizon(int estimate, int beta, int height) {
        int plies = estimate >= beta ? 0 : field.forcedWin(0, pulse);
        return plies > 0 ? HeuristicScore.winIn(height + plies) : estimate;
    }

    private int searchMoves(int floor, int beta, int depth, int height, long entry, int estimate) {
        MoveList list = movesInOrder(height, entry);
        int side = field.toMove();
        int depthLeft = depth - style.cost(list.size());
        int width = height == 0 ? list.size() : style.width(depth);
        int alpha = floor;
        int best = HeuristicScore.NONE;
        int bestMove = TranspositionTable.move(entry);
        int topPromise = Short.MAX_VALUE;
        // No move is left out while all so far lose.
        for (int rank = 0; rank < list.size() && (rank < width || HeuristicScore.isLoss(best)); rank++) {
            int move = list.pick(rank);
            topPromise = topPromise == Short.MAX_VALUE ? list.promise(rank) : topPromise;
            field.play(move);
            int score = beta;
            if (rank > 0) {
                int reduction = Math.max(
                        0,
                        style.reduction(depth, rank, topPromise - list.promise(rank))
                                - (beta > floor + 1 ? PruningParameters.PLY : 0));
                score = searchChild(side, alpha, alpha + 1, depthLeft - reduction, height);
                if (score > alpha && reduction > 0 && depthLeft > 0) {
                    score = searchChild(side, alpha, alpha + 1, depthLeft, height);
                }
            }
            if (rank == 0 || (score > alpha && score < beta)) {
                score = searchChild(side, alpha, beta, depthLeft, height);
            }
            field.undo();
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = move;
                extendLine(move, score, height);
            }
            if (score >= beta) {
                history.note(list, rank, side, lastMove(), depth);
                break;
            }
        }
        int bound = (best > floor ? TranspositionTable.AT_LEAST : 0) | (best < beta ? TranspositionTable.AT_MOST : 0);
        int remembered = bestMove == Board.NONE ? list.cell(0) : bestMove;
        if (height > 0 || allowed == null) {
            table.put(field.hash(), remembered, HeuristicScore.delayed(best, -height), estimate, depth, bound);
        }
        return best;
    }

    /** Where a turn has several stones, the same side may be to move again. */
    private int searchChild(int side, int alpha, int beta, int depth, int height) {
        return field.toMove() == side
                ? search(alpha, beta, depth, height + 1)
                : -search(-beta, -alpha, depth, height + 1);
    }

    private MoveList movesInOrder(int height, long entry) {
        MoveList list = lists[height];
        list.clear();
        field.listMoves(list);
        if (height == 0 && allowed != null) {
            list.retain(allowed);
        }
        history.reorder(list, field.toMove(), lastMove());
        int first = height == 0 && guess.depth() > 0 ? guess.move() : TranspositionTable.move(entry);
        for (int i = 0; first != Board.NONE && i < list.size(); i++) {
            if (list.cell(i) == first) {
                list.raise(i, FIRST_PLACE);
                break;
            }
        }
        return list;
    }

    private int lastMove() {
        return field.ply() == 0 ? Board.NONE : field.moveAt(field.ply() - 1);
    }

    private void extendLine(int move, int score, int height) {
        int[] line = lines[height];
        line[height] = move;
        int end = height;
        do {
            end++;
            line[end] = lines[height + 1][end];
        } while (line[end] != Board.NONE);
        if (height == 0) {
            guess = new PvsResult(Arrays.stream(line, 0, end).boxed().toList(), score, rootDepth);
        }
    }
}
