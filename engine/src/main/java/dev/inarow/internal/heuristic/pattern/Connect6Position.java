package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.nnue.Nnue;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.heuristic.pvs.PruningParameters;
import dev.inarow.internal.runtime.budget.NodeCounter;

/**
 * Six in a row with two stones a turn. A threat is a line that lacks at most two. A turn whose threats take two blocks
 * leaves the opponent nothing else to do, and one whose threats take three wins.
 */
final class Connect6Position extends PatternPosition {
    private static final PruningParameters STYLE = new PruningParameters(200, 0.5, 0.3, 5, 200, 0);
    private static final int LINE = 6;
    private static final int NODES_AT_HORIZON = 8;
    private static final int DEPTH_FOR_LONGEST_HUNT = 8;

    private final Connect6Threats threats;

    Connect6Position(Rules rules, PatternFeatures design, Nnue network) {
        super(rules, design, network);
        threats = new Connect6Threats(board, LINE);
    }

    @Override
    public PruningParameters style() {
        return STYLE;
    }

    @Override
    int foreseenOutcome() {
        int power = winningPower();
        if (power != 0) {
            return HeuristicScore.winIn(power == CellPatterns.WINS ? 1 : 2);
        }
        return mustAnswer() && !threats().canBlock(stonesLeft())
                ? HeuristicScore.lossIn(stonesLeft() + 2)
                : HeuristicScore.NONE;
    }

    /** Returns the power of the places where the mover wins in this turn, or 0. */
    private int winningPower() {
        if (board.count(toMove(), CellPatterns.WINS) > 0) {
            return CellPatterns.WINS;
        }
        return stonesLeft() == 2 && board.count(toMove(), CellPatterns.ALL_BUT_WINS) > 0
                ? CellPatterns.ALL_BUT_WINS
                : 0;
    }

    @Override
    public boolean mustAnswer() {
        return board.count(Board.opponent(toMove()), CellPatterns.ALL_BUT_WINS) > 0;
    }

    private Connect6Threats threats() {
        return threats.of(Board.opponent(toMove()));
    }

    @Override
    boolean isPressed() {
        return mustAnswer() && !threats().canBlock(stonesLeft() - 1);
    }

    @Override
    public int forcedWin(int depth, NodeCounter pulse) {
        if (board.count(toMove(), CellPatterns.THREATENS) == 0 && (depth < 3 || stonesLeft() == 1)) {
            return 0;
        }
        return hunt().run(1 + depth / 2, NODES_AT_HORIZON << Math.min(depth, DEPTH_FOR_LONGEST_HUNT), pulse);
    }

    /** The stones of a turn can come in either order, so the blocks come first. */
    @Override
    public void listMoves(MoveList list) {
        if (winningPower() != 0) {
            add(list, board.find(toMove(), winningPower()));
        } else if (mustAnswer()) {
            Connect6Threats faced = threats();
            boolean lost = !faced.canBlock(stonesLeft());
            for (int i = 0; i < faced.placeCount(); i++) {
                if (lost || faced.canBlockWith(faced.place(i), stonesLeft())) {
                    add(list, faced.place(i));
                }
            }
        } else {
            listNearby(list);
        }
    }

    /** A first stone may make a four or an open three. The second must bring the blocks needed to two. */
    @Override
    void listThreats(MoveList list, int previous, boolean withThrees) {
        int side = toMove();
        if (stonesLeft() == 2) {
            listWith(list, side, withThrees ? CellPatterns.THREATENS | CellPatterns.BUILDS : CellPatterns.THREATENS);
        } else if (board.count(side, CellPatterns.ALL_BUT_WINS) == 0) {
            listWith(list, side, CellPatterns.FORKS);
        } else {
            boolean enough = !threats.of(side).canBlock(1);
            listWith(
                    list,
                    side,
                    enough && withThrees ? CellPatterns.THREATENS | CellPatterns.BUILDS : CellPatterns.THREATENS);
        }
    }
}
