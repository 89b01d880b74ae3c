package dev.inarow.internal.heuristic.gomoku;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.pattern.CellPatterns;
import dev.inarow.internal.heuristic.pattern.LinePatterns;
import dev.inarow.internal.heuristic.pattern.PatternNetwork;
import dev.inarow.internal.heuristic.pattern.PatternPosition;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.heuristic.pvs.PruningParameters;
import dev.inarow.internal.runtime.budget.NodeCounter;

/**
 * The engine's knowledge of Gomoku: five in a row, freestyle, exact, Caro or Renju. Most of it is about threats:
 *
 * <pre>
 *   O X X X X .     a four, which must be blocked at once
 *   . X X X X .     an open four, which cannot be blocked and so wins
 *   . . X X X .     an open three, which must be blocked or answered with fours, or it becomes an open four
 * </pre>
 *
 * <p>So a side that faces a threat has only a few moves listed, some wins are known without search, and
 * {@link #forcedWin} looks for a victory by continuous fours (VCF).
 *
 * <p>In Renju, X's forbidden moves are never listed, a fork on a forbidden point is none, and a four whose block is
 * forbidden wins for O. In Caro a four or a three can also be shut in from further away.
 */
public final class GomokuPosition extends PatternPosition {
    private static final PruningParameters PRUNING = new PruningParameters(
            /* branchingFactor= */ 300,
            /* lateMoveFactor= */ 0.55,
            /* reductionPerLogit= */ 0.375,
            /* width= */ 2,
            /* futilityMargin= */ 80,
            /* futilityPlies= */ 2,
            /* historyWeight= */ 0);
    static final int LINE_LENGTH = 5;
    private static final int NODES_FOR_VCF = 60;

    /** Nearer the leaves, a VCF tries only the fours that also make a three, since there are so many. */
    private static final int MIN_DEPTH_FOR_ALL_FOURS = 2;

    // What a VCF's allowance of weak threats comes to in Gomoku.
    private static final int STRONG_FOURS_ONLY = 0;
    private static final int ALL_FOURS = 1;

    private final boolean hasForbiddenMoves;
    private final boolean canBeShutIn;

    GomokuPosition(Rules rules, PatternNetwork network) {
        super(rules, network);
        hasForbiddenMoves = rules.hasForbiddenMoves();
        canBeShutIn = rules.lineRule().canBeShutIn();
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
            boolean isLost = board.count(other, CellPatterns.MAKES_LINE) > 1
                    ? !canBeShutIn
                    : hasForbiddenMoves && board.isForbidden(board.find(other, CellPatterns.MAKES_LINE), side);
            return isLost ? HeuristicScore.lossIn(2) : HeuristicScore.NONE;
        }
        if (canPlay(side, CellPatterns.MAKES_FORK)) {
            return HeuristicScore.winIn(3);
        }
        // A double three or a four-three wins, unless the other side can interrupt it with a four of its own.
        // In Renju X's three may be false, so there the threat search decides.
        boolean unstoppable = !isRestricted(side)
                && board.count(side, CellPatterns.NEARLY_WINS) > 0
                && board.count(other, CellPatterns.MAKES_FOUR) == 0;
        return unstoppable ? HeuristicScore.winIn(5) : HeuristicScore.NONE;
    }

    /** Tells whether the side has a move with this flag that is not forbidden. */
    private boolean canPlay(int side, int flag) {
        return board.count(side, flag) > 0 && (!hasForbiddenMoves || findAllowed(side, flag) != Board.NONE);
    }

    private int findAllowed(int side, int flag) {
        if (!hasForbiddenMoves || side == Board.O) {
            return board.find(side, flag);
        }
        for (int index = board.nearbyCount() - 1; index >= 0; index--) {
            if (board.has(board.nearby(index), side, flag) && !board.isForbidden(board.nearby(index), side)) {
                return board.nearby(index);
            }
        }
        return Board.NONE;
    }

    @Override
    public boolean mustAnswer() {
        return board.count(Board.opponent(toMove()), CellPatterns.MAKES_LINE) > 0;
    }

    @Override
    public boolean isUnderThreat() {
        return mustAnswer() || canPlay(Board.opponent(toMove()), CellPatterns.MAKES_FORK);
    }

    @Override
    public int forcedWin(int depth, NodeCounter counter) {
        if (board.count(toMove(), CellPatterns.MAKES_FOUR) == 0) {
            return 0;
        }
        return depth < MIN_DEPTH_FOR_ALL_FOURS
                ? threatSearch().run(STRONG_FOURS_ONLY, NODES_FOR_VCF, counter)
                : threatSearch().run(ALL_FOURS, NODES_FOR_VCF * (1 + depth / 2), counter);
    }

    @Override
    public void listMoves(MoveList list) {
        int side = toMove();
        if (board.count(side, CellPatterns.MAKES_LINE) > 0) {
            add(list, board.find(side, CellPatterns.MAKES_LINE));
        } else if (mustAnswer()) {
            listBlocks(list, board.find(Board.opponent(side), CellPatterns.MAKES_LINE));
        } else if (canPlay(side, CellPatterns.MAKES_FORK)) {
            // The policy cannot be relied on to rank it high, as it learns little from games that are decided.
            listWith(list, side, CellPatterns.MAKES_FORK);
        } else if (isUnderThreat()) {
            listDefences(list, findAllowed(Board.opponent(side), CellPatterns.MAKES_FORK));
        } else {
            listNearby(list);
        }
        if (hasForbiddenMoves && list.size() == 0) {
            listLastResort(list);
        }
    }

    /** Lists the answers to a four: its winning place and, in Caro, the open end of a five whose other end is closed. */
    private void listBlocks(MoveList list, int winning) {
        add(list, winning);
        int other = Board.opponent(toMove());
        for (int direction = 0; canBeShutIn && direction < CellPatterns.DIRECTIONS; direction++) {
            if (board.linePattern(winning, other, direction) == LinePatterns.line(1)) {
                int behind = endOfRun(winning, -padded.steps[direction], other);
                int ahead = endOfRun(winning, padded.steps[direction], other);
                if (board.stoneAt(behind) + board.stoneAt(ahead) == toMove() + Board.EMPTY) {
                    add(list, board.stoneAt(behind) == Board.EMPTY ? behind : ahead);
                }
            }
        }
    }

    private int endOfRun(int place, int step, int side) {
        int end = place + step;
        while (board.stoneAt(end) == side) {
            end += step;
        }
        return end;
    }

    /**
     * Lists the answers to an open three, which threatens to play on {@code fork}: the mover's own fours, that place
     * itself, and the places that spoil one of the fours it would make. Those are where the opponent could make the
     * same four; and in Caro, any others in line that could shut a five in.
     */
    private void listDefences(MoveList list, int fork) {
        int side = toMove();
        int other = Board.opponent(side);
        if (board.count(side, CellPatterns.MAKES_FOUR) > 0) {
            listWith(list, side, CellPatterns.MAKES_FOUR);
        }
        addUnlessFour(list, fork);
        int reach = canBeShutIn ? LINE_LENGTH : LINE_LENGTH - 1;
        for (int direction = 0; direction < CellPatterns.DIRECTIONS; direction++) {
            for (int offset = -reach;
                    offset <= reach && board.linePattern(fork, other, direction) >= LinePatterns.FOUR;
                    offset++) {
                int place = fork + offset * padded.steps[direction];
                boolean mayDefend = canBeShutIn
                        ? board.stoneAt(place) == Board.EMPTY
                        : board.linePattern(place, other, direction) >= LinePatterns.FOUR;
                if (offset != 0 && mayDefend) {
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
    protected void listThreats(MoveList list, int previous, boolean withWeak) {
        int side = toMove();
        if (board.count(side, CellPatterns.MAKES_FOUR) == 0) {
            return;
        }
        // In Renju any four of O's wins if its block is forbidden.
        int wanted = withWeak || (hasForbiddenMoves && side == Board.O)
                ? CellPatterns.MAKES_FOUR
                : CellPatterns.MAKES_FOUR_AND_THREE;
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
