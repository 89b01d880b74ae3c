package dev.inarow.internal.heuristic.gomoku;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.nnue.Nnue;
import dev.inarow.internal.heuristic.pattern.CellPatterns;
import dev.inarow.internal.heuristic.pattern.LinePatterns;
import dev.inarow.internal.heuristic.pattern.PatternFeatures;
import dev.inarow.internal.heuristic.pattern.PatternPosition;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.heuristic.pvs.PruningParameters;
import dev.inarow.internal.runtime.budget.NodeCounter;

/**
 * The engine's knowledge of Gomoku: five in a row, with or without the exact rule. Most of it is about threats:
 *
 * <pre>
 *   O X X X X .     a four, which must be blocked at once
 *   . X X X X .     an open four, which cannot be blocked and so wins
 *   . . X X X .     an open three, which must be blocked or answered with fours, or it becomes an open four
 * </pre>
 *
 * <p>So a side that faces a threat has only a few moves listed, some wins are known without search, and
 * {@link #forcedWin} looks for a victory by continuous fours (VCF) and, with much depth left, by continuous threats of
 * both kinds (VCT).
 */
public final class GomokuPosition extends PatternPosition {
    private static final PruningParameters PRUNING = new PruningParameters(200, 0.5, 0.45, 4, 140, 0);
    static final int LINE_LENGTH = 5;
    private static final int NODES_FOR_VCF = 40;
    private static final int MIN_DEPTH_FOR_VCT = 10;
    private static final int NODES_FOR_VCT = 200;

    GomokuPosition(Rules rules, PatternFeatures featureSet, Nnue network) {
        super(rules, featureSet, network);
    }

    @Override
    public PruningParameters pruning() {
        return PRUNING;
    }

    @Override
    protected int staticOutcome() {
        int side = toMove();
        int other = Board.opponent(side);
        if (board.count(side, CellPatterns.MAKES_LINE) > 0) {
            return HeuristicScore.winIn(1);
        }
        if (mustAnswer()) {
            return board.count(other, CellPatterns.MAKES_LINE) > 1 ? HeuristicScore.lossIn(2) : HeuristicScore.NONE;
        }
        if (board.count(side, CellPatterns.MAKES_FORK) > 0) {
            return HeuristicScore.winIn(3);
        }
        // A double three or a four-three wins, unless the other side can interrupt it with a four of its own.
        boolean unstoppable =
                board.count(side, CellPatterns.NEARLY_WINS) > 0 && board.count(other, CellPatterns.MAKES_FOUR) == 0;
        return unstoppable ? HeuristicScore.winIn(5) : HeuristicScore.NONE;
    }

    @Override
    public boolean mustAnswer() {
        return board.count(Board.opponent(toMove()), CellPatterns.MAKES_LINE) > 0;
    }

    @Override
    public boolean isUnderThreat() {
        return mustAnswer() || board.count(Board.opponent(toMove()), CellPatterns.MAKES_FORK) > 0;
    }

    @Override
    public int forcedWin(int depth, NodeCounter counter) {
        int plies = board.count(toMove(), CellPatterns.MAKES_FOUR) == 0
                ? 0
                : threatSearch().run(0, NODES_FOR_VCF, counter);
        return plies == 0 && depth >= MIN_DEPTH_FOR_VCT ? threatSearch().run(depth / 2, NODES_FOR_VCT, counter) : plies;
    }

    @Override
    public void listMoves(MoveList list) {
        int side = toMove();
        if (board.count(side, CellPatterns.MAKES_LINE) > 0) {
            add(list, board.find(side, CellPatterns.MAKES_LINE));
        } else if (mustAnswer()) {
            add(list, board.find(Board.opponent(side), CellPatterns.MAKES_LINE));
        } else if (isUnderThreat()) {
            listDefences(list, board.find(Board.opponent(side), CellPatterns.MAKES_FORK));
        } else {
            listNearby(list);
        }
    }

    /**
     * Lists the answers to an open three, which threatens to play on {@code fork}: the mover's own fours, that place
     * itself, and the places that spoil one of the fours it would make. Those are where the opponent could make the
     * same four.
     */
    private void listDefences(MoveList list, int fork) {
        int side = toMove();
        int other = Board.opponent(side);
        if (board.count(side, CellPatterns.MAKES_FOUR) > 0) {
            listWith(list, side, CellPatterns.MAKES_FOUR);
        }
        addUnlessFour(list, fork);
        for (int direction = 0; direction < CellPatterns.DIRECTIONS; direction++) {
            for (int offset = 1 - LINE_LENGTH;
                    offset < LINE_LENGTH && board.linePattern(fork, other, direction) >= LinePatterns.FOUR;
                    offset++) {
                int place = fork + offset * padded.steps[direction];
                if (offset != 0 && board.linePattern(place, other, direction) >= LinePatterns.FOUR) {
                    addUnlessFour(list, place);
                }
            }
        }
    }

    private void addUnlessFour(MoveList list, int place) {
        if (!board.has(place, toMove(), CellPatterns.MAKES_FOUR)) {
            add(list, place);
        }
    }

    /**
     * Lists only threats in line with the previous one, as threat-space search does: the order of unrelated threats
     * would not matter, and trying every order is what makes a plain search slow.
     */
    @Override
    protected void listThreats(MoveList list, int previous, boolean withThrees) {
        int side = toMove();
        int wanted = withThrees && !isUnderThreat()
                ? CellPatterns.MAKES_FOUR_AND_THREE | CellPatterns.MAKES_OPEN_THREE
                : CellPatterns.MAKES_FOUR_AND_THREE;
        if (!withThrees && board.count(side, CellPatterns.MAKES_FOUR) == 0) {
            return;
        }
        if (previous == Board.NONE) {
            listWith(list, side, wanted);
            return;
        }
        for (int offset : board.neighbourOffsets()) {
            if (board.has(padded.placeOfCell[previous] + offset, side, wanted)) {
                add(list, padded.placeOfCell[previous] + offset);
            }
        }
    }
}
