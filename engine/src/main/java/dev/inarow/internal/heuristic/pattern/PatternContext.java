package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.LineRule;
import dev.inarow.internal.board.Rules;

/** What the network is told besides the patterns: the rules as they bear on the mover, and the state of the game. */
final class PatternContext {
    static final int SIZE = 8;

    private static final int STONES_LEFT = 6;
    private static final int FULLNESS = 7;

    /** By the side to move. */
    private final float[][] bySide = new float[Board.O + 1][];

    private final float cells;

    PatternContext(Rules rules) {
        cells = rules.grid().size();
        LineRule rule = rules.lineRule();
        for (int side = Board.X; side <= Board.O; side++) {
            bySide[side] = new float[] {
                1,
                rule.isExactFor(side) ? 1 : 0,
                rule.isExactFor(Board.opponent(side)) ? 1 : 0,
                rule.canBeShutIn() ? 1 : 0,
                rules.hasForbiddenMoves() && side == Board.X ? 1 : 0,
                rules.hasForbiddenMoves() && side == Board.O ? 1 : 0
            };
        }
    }

    /** Fills the last {@link #SIZE} inputs. The first of them is always 1, for the hidden units' biases. */
    void write(int side, int stonesLeft, int stones, float[] inputs) {
        int first = inputs.length - SIZE;
        System.arraycopy(bySide[side], 0, inputs, first, STONES_LEFT);
        inputs[first + STONES_LEFT] = stonesLeft - 1;
        inputs[first + FULLNESS] = 4 * stones / cells;
    }
}
