package dev.inarow.internal.solver.gravity;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.geometry.Geometry;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Where a gravity board's cells lie in a bitboard. Each column has a spare bit on top, which stays clear, so that no
 * shift carries a line from one column's top to the next one's bottom:
 *
 * <pre>
 *   6 13 20 27 34 41 48   spare
 *   5 12 19 26 33 40 47
 *   4 11 18 25 32 39 46
 *   3 10 17 24 31 38 45
 *   2  9 16 23 30 37 44
 *   1  8 15 22 29 36 43
 *   0  7 14 21 28 35 42
 * </pre>
 */
record BitboardLayout(int columns, int rows, int lineLength) {
    static BitboardLayout of(Rules rules) {
        return new BitboardLayout(
                rules.grid().columns(), rules.grid().rows(), rules.geometry().lineLength());
    }

    int cells() {
        return columns * rows;
    }

    int bits() {
        return columns * (rows + 1);
    }

    int column(int bit) {
        return bit / (rows + 1);
    }

    int row(int bit) {
        return bit % (rows + 1);
    }

    int bitOf(int cell) {
        return cell % columns * (rows + 1) + cell / columns;
    }

    int cellOf(int bit) {
        return row(bit) * columns + column(bit);
    }

    /** Returns each bit's mirror image. */
    int[] mirrors() {
        int[] mirrors = new int[bits()];
        for (int bit = 0; bit < mirrors.length; bit++) {
            mirrors[bit] = (columns - 1 - column(bit)) * (rows + 1) + row(bit);
        }
        return mirrors;
    }

    // The shift from a cell to the next along a line, or 0 where no line fits in that direction.

    int stepUp() {
        return lineLength <= rows ? 1 : 0;
    }

    int stepAcross() {
        return lineLength <= columns ? rows + 1 : 0;
    }

    int stepRising() {
        return lineLength <= Math.min(rows, columns) ? rows + 2 : 0;
    }

    int stepFalling() {
        return lineLength <= Math.min(rows, columns) ? rows : 0;
    }

    BigInteger board() {
        return rowsWhere(row -> row < rows);
    }

    BigInteger bottom() {
        return rowsWhere(row -> row == 0);
    }

    /** Returns the top row and every second one below: what a side gets by always answering in the same column. */
    BigInteger answerRows() {
        return rowsWhere(row -> (rows - row) % 2 == 1);
    }

    private BigInteger rowsWhere(IntPredicate wanted) {
        BigInteger mask = BigInteger.ZERO;
        for (int bit = 0; bit < bits(); bit++) {
            mask = wanted.test(row(bit)) ? mask.setBit(bit) : mask;
        }
        return mask;
    }

    /** Counts the lines through each bit. */
    int[] linesThroughBits() {
        int[] lines = new int[bits()];
        for (int bit : bitsOfLines(true)) {
            lines[bit]++;
        }
        return lines;
    }

    /** Returns the bits of one line after another. */
    int[] bitsOfLines(boolean withUpright) {
        Geometry geometry = Geometry.rectangle(columns, rows, lineLength);
        int[] bits = new int[geometry.lineCount() * lineLength];
        int count = 0;
        for (int line = 0; line < geometry.lineCount(); line++) {
            for (int offset = 0; offset < lineLength; offset++) {
                bits[count + offset] = bitOf(geometry.line(line).cell(offset));
            }
            if (withUpright || column(bits[count]) != column(bits[count + lineLength - 1])) {
                count += lineLength;
            }
        }
        return Arrays.copyOf(bits, count);
    }
}
