package dev.inarow.internal.notation;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.geometry.Grid;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What the text of a board says: its stones, and whatever it shows of the turn.
 *
 * @param stones what each cell holds
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Diagram(byte[] stones, CellSymbols symbols, Turn turn) {
    /**
     * Only inarow's own drawings show these.
     *
     * @param toMove the side that the sentence under the drawing names, or {@link Board#EMPTY}
     * @param stonesLeft in the turn, as that sentence says, or 0
     * @param lastMove the stone in parentheses, or {@link Board#NONE}
     * @param playable the cells that a drawing of Ultimate marks as legal
     */
    public record Turn(int toMove, int stonesLeft, int lastMove, List<Integer> playable) {
        static final Turn NOT_SHOWN = new Turn(Board.EMPTY, 0, Board.NONE, List.of());
    }

    public int emptyCells() {
        return (int) IntStream.range(0, stones.length)
                .filter(cell -> stones[cell] == Board.EMPTY)
                .count();
    }

    public boolean isEmpty() {
        return emptyCells() == stones.length;
    }

    public boolean hasFloatingStone(Grid grid) {
        return IntStream.range(grid.columns(), stones.length)
                .anyMatch(cell -> stones[cell] != Board.EMPTY && stones[cell - grid.columns()] == Board.EMPTY);
    }

    /** Returns the stones with the sides exchanged. */
    public byte[] swapped() {
        byte[] swapped = stones.clone();
        for (int cell = 0; cell < swapped.length; cell++) {
            swapped[cell] = (byte) (stones[cell] == Board.EMPTY ? Board.EMPTY : Board.X + Board.O - stones[cell]);
        }
        return swapped;
    }

    /** Says that the wrong side began. There is nothing to say of colours, since X is whichever of them began. */
    public Optional<String> objectionToSwapping() {
        return switch (symbols.kind()) {
            case COLOURS -> Optional.empty();
            case MARKS -> Optional.of("It seems that O began.");
            case NUMBERS -> Optional.of("It seems that " + symbols.ofO() + " began, but 1 stands for X, who begins.");
            case BLACK_AND_WHITE -> Optional.of("It seems that white began, but black stands for X, who begins.");
        };
    }
}
