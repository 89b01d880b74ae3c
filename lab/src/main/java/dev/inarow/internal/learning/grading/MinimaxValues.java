package dev.inarow.internal.learning.grading;

import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.internal.runtime.memory.KeyIndex;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Locale;
import java.util.Optional;

/** The value of every position of a small game, by plain minimax. */
final class MinimaxValues {
    /** Returned in place of a value once the positions do not fit. */
    private static final int TOO_MANY = 2;

    private static final int POSITIONS_PER_BUDGET_CHECK = 1 << 12;

    private final PositionWalker walker;
    private final Board board;
    private final BudgetMeter meter;
    private byte[] valuesForX = {};

    private MinimaxValues(Rules rules, long maxPositions, BudgetMeter meter) {
        this.meter = meter;
        walker = new PositionWalker(rules, maxPositions);
        board = walker.board;
    }

    /** Returns nothing if the game has more unfinished positions than this. */
    static Optional<MinimaxValues> of(Rules rules, long maxPositions, BudgetMeter meter) {
        MinimaxValues minimax = new MinimaxValues(rules, maxPositions, meter);
        return minimax.valueForX() == TOO_MANY ? Optional.empty() : Optional.of(minimax);
    }

    private int valueForX() {
        if (board.status() != Board.PENDING) {
            return ModelEvaluator.resultForX(board.status());
        }
        int known = walker.index.size();
        int number = walker.number();
        if (number < known) {
            return number == KeyIndex.NONE ? TOO_MANY : valuesForX[number];
        }
        if (number % POSITIONS_PER_BUDGET_CHECK == 0 && meter.isSpent()) {
            throw new Stopped();
        }
        valuesForX = number < valuesForX.length ? valuesForX : Arrays.copyOf(valuesForX, walker.index.room());
        int sign = ModelEvaluator.sign(board.toMove());
        int best = -1;
        for (int cell = board.nextMove(Board.NONE); cell != Board.NONE; cell = board.nextMove(cell)) {
            int value = valueAfter(cell);
            if (value == TOO_MANY) {
                return TOO_MANY;
            }
            best = Math.max(best, sign * value);
        }
        valuesForX[number] = (byte) (sign * best);
        return sign * best;
    }

    private int valueAfter(int cell) {
        walker.play(cell);
        int value = valueForX();
        walker.undo();
        return value;
    }

    int startValueForX() {
        return valuesForX[0];
    }

    /** Counts one position, by which of the candidates make it worse for the mover. */
    MistakeCount mistakesAt(MoveSequence moves, Candidates candidates) {
        walker.setUp(moves);
        return mistakesHere(candidates);
    }

    private MistakeCount mistakesHere(Candidates candidates) {
        int value = valueForX();
        return candidates.count(cell -> valueAfter(cell.index()) != value);
    }

    /** Asks the agent about every unfinished position. */
    MistakeCount mistakesOf(GradedAgent agent, Position start) {
        walker.setUp(MoveSequence.EMPTY_BOARD);
        return visit(start, agent, new BitSet(), MistakeCount.NONE);
    }

    /** Adds to the count this position, and those after it that are not yet seen. */
    private MistakeCount visit(Position position, GradedAgent agent, BitSet seen, MistakeCount soFar) {
        if (soFar.positions() % 1024 == 0) {
            meter.note(String.format(Locale.ROOT, "position %,d of %,d", soFar.positions() + 1, walker.index.size()));
        }
        MistakeCount count = soFar.plus(mistakesHere(agent.movesAt(position)));
        for (int cell = board.nextMove(Board.NONE); cell != Board.NONE; cell = board.nextMove(cell)) {
            walker.play(cell);
            if (board.status() == Board.PENDING && !seen.get(walker.number())) {
                seen.set(walker.number());
                count = visit(position.play(position.game().cells().get(cell)), agent, seen, count);
            }
            walker.undo();
        }
        return count;
    }
}
