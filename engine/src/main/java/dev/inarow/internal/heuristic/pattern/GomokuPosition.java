package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.nnue.Nnue;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.heuristic.pvs.PruningParameters;
import dev.inarow.internal.runtime.budget.NodeCounter;

/** Five in a row, exact or not. A four must be blocked, and an open three blocked or answered with fours. */
public final class GomokuPosition extends PatternPosition {
    private static final PruningParameters STYLE = new PruningParameters(200, 0.5, 0.45, 4, 140, 0);
    private static final int LINE = 5;
    private static final int NODES_FOR_FOURS = 40;
    private static final int DEPTH_FOR_THREES = 10;
    private static final int NODES_FOR_THREES = 200;

    GomokuPosition(Rules rules, PatternFeatures design, Nnue network) {
        super(rules, design, network);
    }

    @Override
    public PruningParameters style() {
        return STYLE;
    }

    @Override
    int foreseenOutcome() {
        int side = toMove();
        int other = Board.opponent(side);
        if (board.count(side, CellPatterns.WINS) > 0) {
            return HeuristicScore.winIn(1);
        }
        if (mustAnswer()) {
            return board.count(other, CellPatterns.WINS) > 1 ? HeuristicScore.lossIn(2) : HeuristicScore.NONE;
        }
        if (board.count(side, CellPatterns.FORKS) > 0) {
            return HeuristicScore.winIn(3);
        }
        // Only a four could get in the way of a double threat.
        boolean unstoppable =
                board.count(side, CellPatterns.ALL_BUT_WINS) > 0 && board.count(other, CellPatterns.THREATENS) == 0;
        return unstoppable ? HeuristicScore.winIn(5) : HeuristicScore.NONE;
    }

    @Override
    public boolean mustAnswer() {
        return board.count(Board.opponent(toMove()), CellPatterns.WINS) > 0;
    }

    @Override
    boolean isPressed() {
        return mustAnswer() || board.count(Board.opponent(toMove()), CellPatterns.FORKS) > 0;
    }

    @Override
    public int forcedWin(int depth, NodeCounter pulse) {
        int plies = board.count(toMove(), CellPatterns.THREATENS) == 0 ? 0 : hunt().run(0, NODES_FOR_FOURS, pulse);
        return plies == 0 && depth >= DEPTH_FOR_THREES ? hunt().run(depth / 2, NODES_FOR_THREES, pulse) : plies;
    }

    @Override
    public void listMoves(MoveList list) {
        int side = toMove();
        if (board.count(side, CellPatterns.WINS) > 0) {
            add(list, board.find(side, CellPatterns.WINS));
        } else if (mustAnswer()) {
            add(list, board.find(Board.opponent(side), CellPatterns.WINS));
        } else if (isPressed()) {
            listDefences(list, board.find(Board.opponent(side), CellPatterns.FORKS));
        } else {
            listNearby(list);
        }
    }

    /** A block must take the fork, or spoil one of its fours; and then it is where the opponent could make that four too. */
    private void listDefences(MoveList list, int fork) {
        int side = toMove();
        int other = Board.opponent(side);
        if (board.count(side, CellPatterns.THREATENS) > 0) {
            listWith(list, side, CellPatterns.THREATENS);
        }
        addUnlessFour(list, fork);
        for (int direction = 0; direction < CellPatterns.DIRECTIONS; direction++) {
            for (int offset = 1 - LINE;
                    offset < LINE && board.shape(fork, other, direction) >= LinePatterns.THREAT;
                    offset++) {
                int place = fork + offset * plane.steps[direction];
                if (offset != 0 && board.shape(place, other, direction) >= LinePatterns.THREAT) {
                    addUnlessFour(list, place);
                }
            }
        }
    }

    private void addUnlessFour(MoveList list, int place) {
        if (!board.has(place, toMove(), CellPatterns.THREATENS)) {
            add(list, place);
        }
    }

    /** An attack must follow on from the one before, since the order of unrelated ones would not matter. */
    @Override
    void listThreats(MoveList list, int previous, boolean withThrees) {
        int side = toMove();
        int wanted = withThrees && !isPressed() ? CellPatterns.LINKS | CellPatterns.BUILDS : CellPatterns.LINKS;
        if (!withThrees && board.count(side, CellPatterns.THREATENS) == 0) {
            return;
        }
        if (previous == Board.NONE) {
            listWith(list, side, wanted);
            return;
        }
        for (int offset : board.star()) {
            if (board.has(plane.placeOfCell[previous] + offset, side, wanted)) {
                add(list, plane.placeOfCell[previous] + offset);
            }
        }
    }
}
