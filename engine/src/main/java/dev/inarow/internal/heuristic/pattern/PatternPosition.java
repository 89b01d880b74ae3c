package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.board.Start;
import dev.inarow.internal.geometry.Grid;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.heuristic.pvs.SearchPosition;
import java.util.function.IntConsumer;

/**
 * What the engines for Gomoku and Connect6 share: a {@link PatternBoard}, its evaluation by the {@link PatternNetwork}, the
 * {@link MovePolicy} and a {@link ThreatSpaceSearch}. A subclass says what its game's threats are and how they are
 * answered.
 */
public abstract class PatternPosition implements SearchPosition {
    public final PatternBoard board;
    public final PaddedGrid padded;

    private final Rules rules;
    private final PatternPlane plane;
    private final PatternEvaluator evaluator;
    private final PatternContext context;
    private final ThreatSpaceSearch threatSearch = new ThreatSpaceSearch(this);
    private final MovePolicy policy;
    private final int middle;

    private Start start = Start.EMPTY_BOARD;

    // By the board's ply, in which a set-up's stones count too.
    private final byte[] sides;
    private final byte[] stonesLeft;

    protected PatternPosition(Rules rules, PatternNetwork network) {
        this.rules = rules;
        Grid grid = rules.grid();
        board = new PatternBoard(rules, network.features.cellPatterns);
        padded = board.padded;
        middle = padded.placeOfCell[grid.cellAt(grid.columns() / 2, grid.rows() / 2)];
        policy = new MovePolicy(board, network);
        plane = new PatternPlane(board, network, rules.hasForbiddenMoves());
        evaluator = new PatternEvaluator(this, network, plane);
        context = new PatternContext(rules);
        sides = new byte[grid.size() + 1];
        stonesLeft = new byte[grid.size() + 1];
        listTurns();
        focusPolicy();
    }

    private void listTurns() {
        for (int ply = 0; ply < sides.length; ply++) {
            sides[ply] = (byte) (ply < start.stoneCount() ? start.sideAt(ply) : rules.sideAt(ply + start.turnShift()));
            stonesLeft[ply] = (byte) rules.stonesLeftAt(ply + start.turnShift());
        }
    }

    /** Returns the score of a win or loss that the patterns show without search, or {@link HeuristicScore#NONE}. */
    protected abstract int staticOutcome();

    /** Tells whether the side to move must spend its whole turn on blocking threats or on making stronger ones. */
    public abstract boolean isUnderThreat();

    /**
     * Adds the moves that could keep the opponent {@link #isUnderThreat under threat}.
     *
     * @param previous the attacker's last threat, or {@link Board#NONE}
     * @param withWeak whether weak threats count: in Gomoku a four that makes no three, and in Connect6 an open three
     */
    protected abstract void listThreats(MoveList list, int previous, boolean withWeak);

    @Override
    public final int cells() {
        return padded.placeOfCell.length;
    }

    @Override
    public final Start start() {
        return start;
    }

    @Override
    public final void changeStart(Start newStart) {
        while (board.ply() > 0) {
            board.undo();
            plane.afterUndo();
        }
        start = newStart;
        listTurns();
        for (int i = 0; i < start.stoneCount(); i++) {
            board.play(start.cellAt(i), start.sideAt(i));
        }
        focusPolicy();
    }

    @Override
    public final int ply() {
        return board.ply() - start.stoneCount();
    }

    @Override
    public final int moveAt(int earlierPly) {
        return board.moveAt(start.stoneCount() + earlierPly);
    }

    @Override
    public final int toMove() {
        return sides[board.ply()];
    }

    public final int stonesLeft() {
        return stonesLeft[board.ply()];
    }

    @Override
    public final long hash() {
        return board.hash() ^ start.turnHash();
    }

    @Override
    public final void play(int cell) {
        if (cell == Board.NONE) {
            board.pass();
        } else {
            board.play(cell, toMove());
        }
        focusPolicy();
    }

    @Override
    public final void undo() {
        board.undo();
        plane.afterUndo();
        focusPolicy();
    }

    private void focusPolicy() {
        policy.focus(toMove(), stonesLeft(), placeOfMove(ply() - 1), placeOfMove(ply() - 2));
    }

    private int placeOfMove(int earlierPly) {
        return earlierPly < 0
                ? middle
                : moveAt(earlierPly) == Board.NONE
                        ? placeOfMove(earlierPly - 1)
                        : padded.placeOfCell[moveAt(earlierPly)];
    }

    @Override
    public final int outcome() {
        int lastMover = sides[Math.max(0, board.ply() - 1)];
        if (board.hasEnded(lastMover)) {
            return HeuristicScore.ofEnd(lastMover, toMove());
        }
        if (board.wasForbidden() && ply() > 0) {
            return HeuristicScore.ofEnd(Board.O, toMove());
        }
        return board.ply() == cells() ? 0 : staticOutcome();
    }

    public final ThreatSpaceSearch threatSearch() {
        return threatSearch;
    }

    @Override
    public final int estimate() {
        return evaluator.estimate();
    }

    @Override
    public final void rateMoves(MoveList list) {
        evaluator.rate(list);
    }

    /** Fills in the last of the hidden layer's inputs, which do not come from the patterns. */
    public final void writeContext(float[] inputs) {
        context.write(toMove(), stonesLeft(), board.ply(), inputs);
    }

    public final boolean isRestricted(int side) {
        return side == Board.X && board.hasForbiddenMoves();
    }

    /** Lists a move's features for the {@link MovePolicy}. */
    public final void listMoveFeatures(int cell, IntConsumer sink) {
        policy.listFeatures(padded.placeOfCell[cell], sink);
    }

    /** Adds a move, unless it is forbidden. */
    public final void add(MoveList list, int place) {
        if (!board.isForbidden(place, toMove())) {
            list.add(padded.cellOfPlace[place], policy.priority(place));
        }
    }

    /** Adds the places on which {@code side} has any of these flags. */
    public final void listWith(MoveList list, int side, int anyOfFlags) {
        for (int i = 0; i < board.nearbyCount(); i++) {
            if (board.has(board.nearby(i), side, anyOfFlags)) {
                add(list, board.nearby(i));
            }
        }
    }

    /** Adds a move where all the sensible ones are forbidden: one that is allowed, if there is any. */
    protected final void listLastResort(MoveList list) {
        int last = Board.NONE;
        for (int index = 0; index < cells() && list.size() == 0; index++) {
            if (board.stoneAt(padded.placeOfCell[index]) == Board.EMPTY) {
                add(list, padded.placeOfCell[index]);
                last = index;
            }
        }
        if (list.size() == 0 && last != Board.NONE) {
            list.add(last, 0);
        }
    }

    /** Adds every empty place near a stone; on the empty board, the middle. */
    public final void listNearby(MoveList list) {
        if (board.nearbyCount() == 0) {
            add(list, middle);
        }
        for (int i = 0; i < board.nearbyCount(); i++) {
            if (board.stoneAt(board.nearby(i)) == Board.EMPTY) {
                add(list, board.nearby(i));
            }
        }
    }
}
