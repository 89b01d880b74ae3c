package dev.inarow.internal.python;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.board.ActionSpace;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.board.Start;
import dev.inarow.internal.board.UltimateBoard;
import dev.inarow.internal.bridge.Bridge;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Writes the whole state of a position as planes of zeros and ones, and reads it back. Cells come in reading order, and
 * each has one byte for each plane. Immutable.
 *
 * <p>The first two planes hold the viewer's stones and the other side's. Ultimate then marks the small boards that may be
 * played, those that the viewer has won, and those that the other side has. Where a turn has several stones, the last
 * planes hold the binary digits, lowest first, of how many follow the next one.
 */
public final class ObservationLayout {
    private static final int STONE_PLANES = 2;
    private static final int PLAYABLE_PLANE = 2;
    private static final int WON_PLANE = 3;
    private static final int ULTIMATE_PLANES = 5;

    final Game game;
    final Rules rules;
    final ActionSpace actions;

    /** The bytes of one observation. */
    final int length;

    private final int cells;
    private final int planes;
    private final int firstTurnPlane;

    public ObservationLayout(Game game) {
        this.game = game;
        rules = Bridge.rulesOf(game);
        actions = new ActionSpace(rules);
        cells = rules.grid().size();
        firstTurnPlane = rules.hasSmallBoards() ? ULTIMATE_PLANES : STONE_PLANES;
        planes = firstTurnPlane + Integer.SIZE - Integer.numberOfLeadingZeros(rules.stonesPerTurn() - 1);
        length = cells * planes;
    }

    /** Returns any layers of a cube, then the rows, the columns and the planes. */
    public int[] shape() {
        int axes = rules.grid().axes();
        return IntStream.rangeClosed(0, axes)
                .map(axis -> axis == axes ? planes : rules.grid().extent(axes - 1 - axis))
                .toArray();
    }

    public int actionCount() {
        return actions.size();
    }

    public int actionOf(int cell) {
        return actions.actionOf(cell);
    }

    /** Returns the position after an action, which is checked. */
    public Position play(Position position, long action) {
        return position.play(game.cells().get(actions.legalCellOf(Bridge.boardOf(position), action)));
    }

    /** Lists the symmetries, identity first. Each gives the image of every cell, with both in reading order. */
    public int[][] symmetries() {
        return rules.symmetries().standard().stream()
                .map(images -> IntStream.range(0, cells)
                        .map(place -> actions.flipped(images[actions.flipped(place)]))
                        .toArray())
                .toArray(int[][]::new);
    }

    /** Writes what one side sees, over whatever the array held. */
    void encode(Board board, int viewer, byte[] observation) {
        for (int cell = 0; cell < cells; cell++) {
            // X is 1 and O is 2, so each side has a bit of its own, and no branch is needed.
            int stone = board.stoneAt(cell);
            int at = offsetOf(cell);
            observation[at] = (byte) (stone >> (viewer - Board.X) & 1);
            observation[at + 1] = (byte) (stone >> (Board.O - viewer) & 1);
        }
        encodeBesideStones(board, viewer, observation);
    }

    /** Returns where a cell's planes begin: the viewer's stone is there, and the other side's comes next. */
    int offsetOf(int cell) {
        return actions.flipped(cell) * planes;
    }

    /** Writes all planes but those of the stones. */
    void encodeBesideStones(Board board, int viewer, byte[] observation) {
        if (board instanceof UltimateBoard ultimate) {
            encodeSmallBoards(ultimate, viewer, observation);
        }
        for (int plane = firstTurnPlane; plane < planes; plane++) {
            byte digit = (byte) ((board.stonesLeft() - 1) >> (plane - firstTurnPlane) & 1);
            for (int at = plane; at < length; at += planes) {
                observation[at] = digit;
            }
        }
    }

    private void encodeSmallBoards(UltimateBoard board, int viewer, byte[] observation) {
        int boards = rules.geometry().grid().size();
        int target = board.target();
        for (int small = 0; small < boards; small++) {
            boolean playable = target == Board.NONE ? board.isInPlay(small) : small == target;
            for (int spot = 0; spot < boards; spot++) {
                int at = offsetOf(board.cellOf(small, spot));
                observation[at + PLAYABLE_PLANE] = bit(playable && board.status() == Board.PENDING);
                observation[at + WON_PLANE] = bit(board.winnerOf(small) == viewer);
                observation[at + WON_PLANE + 1] = bit(board.winnerOf(small) == Board.opponent(viewer));
            }
        }
    }

    private static byte bit(boolean set) {
        return (byte) (set ? 1 : 0);
    }

    /**
     * Reads the observations of the sides to move back, as set-ups.
     *
     * @throws InputException if one is of no position
     */
    public List<MoveSequence> decode(ByteBuffer observations, int count) {
        List<MoveSequence> positions = new ArrayList<>(count);
        Board board = rules.newBoard();
        byte[] observation = new byte[length];
        byte[] again = new byte[length];
        for (int row = 0; row < count; row++) {
            observations.get(row * length, observation);
            try {
                board.setUp(MoveSequence.from(startOf(observation, board)));
            } catch (InputException refusal) {
                throw new InputException("Observation " + row + ": " + refusal.getMessage(), refusal);
            }
            encode(board, board.toMove(), again);
            if (!Arrays.equals(observation, again)) {
                throw new InputException("Observation " + row + " is not one of " + game + ": its planes disagree.");
            }
            positions.add(board.sequence());
        }
        return positions;
    }

    /** An observation has no colours. The mover takes the one whose turn it would be after so many stones. */
    private Start startOf(byte[] observation, Board anyBoard) {
        int stoneCount = IntStream.range(0, cells)
                .map(cell -> observation[offsetOf(cell)] | observation[offsetOf(cell) + 1])
                .sum();
        int mover = rules.sideAt(stoneCount);
        byte[] stones = new byte[cells];
        for (int cell = 0; cell < cells; cell++) {
            int at = offsetOf(cell);
            int rival = observation[at + 1] == 1 ? Board.opponent(mover) : Board.EMPTY;
            stones[cell] = (byte) (observation[at] == 1 ? mover : rival);
        }
        int following = 0;
        for (int plane = planes - 1; plane >= firstTurnPlane; plane--) {
            following = 2 * following + observation[plane];
        }
        int target = anyBoard instanceof UltimateBoard ultimate ? targetOf(observation, ultimate) : Board.NONE;
        return Start.of(rules, stones, mover, Math.min(following + 1, rules.stonesPerTurn()), target);
    }

    private int targetOf(byte[] observation, UltimateBoard anyBoard) {
        int[] playable = IntStream.range(0, rules.geometry().grid().size())
                .filter(small -> observation[offsetOf(anyBoard.cellOf(small, 0)) + PLAYABLE_PLANE] == 1)
                .toArray();
        return playable.length == 1 ? playable[0] : Board.NONE;
    }
}
