package dev.inarow.internal.shape;

import dev.inarow.internal.alphabeta.MoveList;
import dev.inarow.internal.alphabeta.Score;
import dev.inarow.internal.alphabeta.Style;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.net.Network;
import dev.inarow.internal.search.Pulse;

/** Five in a row, exact or not. A four must be blocked, and an open three blocked or answered with fours. */
final class GomokuField extends ShapeField {
    private static final Style STYLE = new Style(200, 0.5, 0.45, 4, 140, 0);
    private static final int LINE = 5;
    private static final int NODES_FOR_FOURS = 40;
    private static final int DEPTH_FOR_THREES = 10;
    private static final int NODES_FOR_THREES = 200;

    GomokuField(Rules rules, ShapeDesign design, Network network) {
        super(rules, design, network);
    }

    @Override
    public Style style() {
        return STYLE;
    }

    @Override
    int foreseenOutcome() {
        int side = toMove();
        int other = Board.opponent(side);
        if (board.count(side, Crosses.WINS) > 0) {
            return Score.winIn(1);
        }
        if (mustAnswer()) {
            return board.count(other, Crosses.WINS) > 1 ? Score.lossIn(2) : Score.NONE;
        }
        if (board.count(side, Crosses.FORKS) > 0) {
            return Score.winIn(3);
        }
        // Only a four could get in the way of a double threat.
        boolean unstoppable = board.count(side, Crosses.ALL_BUT_WINS) > 0 && board.count(other, Crosses.THREATENS) == 0;
        return unstoppable ? Score.winIn(5) : Score.NONE;
    }

    @Override
    public boolean mustAnswer() {
        return board.count(Board.opponent(toMove()), Crosses.WINS) > 0;
    }

    @Override
    boolean isPressed() {
        return mustAnswer() || board.count(Board.opponent(toMove()), Crosses.FORKS) > 0;
    }

    @Override
    public int forcedWin(int depth, Pulse pulse) {
        int plies = board.count(toMove(), Crosses.THREATENS) == 0 ? 0 : hunt().run(0, NODES_FOR_FOURS, pulse);
        return plies == 0 && depth >= DEPTH_FOR_THREES ? hunt().run(depth / 2, NODES_FOR_THREES, pulse) : plies;
    }

    @Override
    public void listMoves(MoveList list) {
        int side = toMove();
        if (board.count(side, Crosses.WINS) > 0) {
            add(list, board.find(side, Crosses.WINS));
        } else if (mustAnswer()) {
            add(list, board.find(Board.opponent(side), Crosses.WINS));
        } else if (isPressed()) {
            listDefences(list, board.find(Board.opponent(side), Crosses.FORKS));
        } else {
            listNearby(list);
        }
    }

    /** A block must take the fork, or spoil one of its fours; and then it is where the opponent could make that four too. */
    private void listDefences(MoveList list, int fork) {
        int side = toMove();
        int other = Board.opponent(side);
        if (board.count(side, Crosses.THREATENS) > 0) {
            listWith(list, side, Crosses.THREATENS);
        }
        addUnlessFour(list, fork);
        for (int direction = 0; direction < Crosses.DIRECTIONS; direction++) {
            for (int offset = 1 - LINE;
                    offset < LINE && board.shape(fork, other, direction) >= Shapes.THREAT;
                    offset++) {
                int place = fork + offset * plane.steps[direction];
                if (offset != 0 && board.shape(place, other, direction) >= Shapes.THREAT) {
                    addUnlessFour(list, place);
                }
            }
        }
    }

    private void addUnlessFour(MoveList list, int place) {
        if (!board.has(place, toMove(), Crosses.THREATENS)) {
            add(list, place);
        }
    }

    /** An attack must follow on from the one before, since the order of unrelated ones would not matter. */
    @Override
    void listThreats(MoveList list, int previous, boolean withThrees) {
        int side = toMove();
        int wanted = withThrees && !isPressed() ? Crosses.LINKS | Crosses.BUILDS : Crosses.LINKS;
        if (!withThrees && board.count(side, Crosses.THREATENS) == 0) {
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
