package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Option;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.geometry.Grid;
import dev.inarow.internal.heuristic.nnue.Nnue;
import dev.inarow.internal.heuristic.nnue.NnuePosition;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import java.util.Arrays;
import java.util.stream.IntStream;

/** What the engines for Gomoku and Connect6 share: the board, the network's opinion of it, and the hunt for a forced win. */
abstract class PatternPosition implements NnuePosition {
    final PatternBoard board;
    final PaddedGrid plane;

    private final PatternFeatures design;
    private final Nnue network;
    private final ThreatSpaceSearch hunt = new ThreatSpaceSearch(this);
    private final MovePolicy policy;
    private final int middle;

    // By ply.
    private final byte[] sides;
    private final byte[] stonesLeft;

    /** For each ply, X's sum of rows and then O's. Most positions are never judged, so they are made when needed. */
    private final long[] sums;

    private final long[] inputs;
    private int summedPlies;

    PatternPosition(Rules rules, PatternFeatures design, Nnue network) {
        this.design = design;
        this.network = network;
        Grid grid = rules.grid();
        board = new PatternBoard(grid, LinePatterns.of(design.stonesPerTurn, rules.has(Option.EXACT)), design.crosses);
        plane = board.plane;
        middle = plane.placeOfCell[grid.cellAt(grid.columns() / 2, grid.rows() / 2)];
        policy = new MovePolicy(board, design, network);
        sides = new byte[grid.size() + 1];
        stonesLeft = new byte[grid.size() + 1];
        for (int ply = 0; ply < sides.length; ply++) {
            sides[ply] = (byte) rules.sideAt(ply);
            stonesLeft[ply] = (byte) rules.stonesLeftAt(ply);
        }
        inputs = new long[2 * network.words()];
        sums = new long[sides.length * inputs.length];
        focusPolicy();
    }

    /** As {@link #outcome}, in a game that goes on. */
    abstract int foreseenOutcome();

    /** Tells whether the side to move must spend its whole turn on threats, its opponent's or its own. */
    abstract boolean isPressed();

    /** Adds the moves that could keep the opponent pressed. {@code previous} is the hunter's last move, if it has made one. */
    abstract void listThreats(MoveList list, int previous, boolean withThrees);

    @Override
    public final int cells() {
        return plane.placeOfCell.length;
    }

    @Override
    public final int ply() {
        return board.ply();
    }

    @Override
    public final int moveAt(int earlierPly) {
        return board.moveAt(earlierPly);
    }

    @Override
    public final int toMove() {
        return sides[board.ply()];
    }

    final int stonesLeft() {
        return stonesLeft[board.ply()];
    }

    @Override
    public final long hash() {
        return board.hash();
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
        summedPlies = Math.min(summedPlies, board.ply());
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
                        : plane.placeOfCell[moveAt(earlierPly)];
    }

    @Override
    public final int outcome() {
        int lastMover = sides[Math.max(0, ply() - 1)];
        if (board.hasEnded(lastMover)) {
            return HeuristicScore.ofEnd(lastMover, toMove());
        }
        return ply() == cells() ? 0 : foreseenOutcome();
    }

    final ThreatSpaceSearch hunt() {
        return hunt;
    }

    @Override
    public final int estimate() {
        for (; summedPlies < ply(); summedPlies++) {
            int next = (summedPlies + 1) * inputs.length;
            System.arraycopy(sums, next - inputs.length, sums, next, inputs.length);
            board.replay(summedPlies, network, sums, next);
        }
        int words = network.words();
        int mover = toMove() - Board.X;
        System.arraycopy(sums, ply() * inputs.length + mover * words, inputs, 0, words);
        System.arraycopy(sums, ply() * inputs.length + (1 - mover) * words, inputs, words, words);
        network.add(design.turnFeature(stonesLeft()), inputs, 0);
        network.add(design.turnFeature(0), inputs, words);
        return network.estimate(inputs);
    }

    @Override
    public final int[] features(int side) {
        return IntStream.concat(
                        Arrays.stream(plane.placeOfCell)
                                .map(place -> board.cross(place, side))
                                .filter(cross -> cross != 0),
                        IntStream.of(design.turnFeature(side == toMove() ? stonesLeft() : 0)))
                .toArray();
    }

    @Override
    public final int[] moveFeatures(int cell) {
        return policy.features(plane.placeOfCell[cell]);
    }

    final void add(MoveList list, int place) {
        list.add(plane.cellOfPlace[place], policy.promise(place));
    }

    final void listWith(MoveList list, int side, int anyOfPowers) {
        for (int i = 0; i < board.nearbyCount(); i++) {
            if (board.has(board.nearby(i), side, anyOfPowers)) {
                add(list, board.nearby(i));
            }
        }
    }

    final void listNearby(MoveList list) {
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
