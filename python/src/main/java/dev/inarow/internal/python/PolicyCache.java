package dev.inarow.internal.python;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.runtime.memory.KeyIndex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A policy's answers, by the whole observation and the side to move. For one thread. */
final class PolicyCache {
    /** The actions that a policy might choose in one position, with their weights. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    record Answer(int[] actions, double[] weights) {}

    private final ObservationLayout layout;
    private final KeyIndex index;
    private final byte[] observation;
    private final long[] key;
    private final List<Answer> answers = new ArrayList<>();

    /** By action. A policy that is sure of its move, as most are, needs no arrays for each position. */
    private final Answer[] certainAnswers;

    PolicyCache(ObservationLayout layout) {
        this.layout = layout;
        observation = new byte[layout.length];
        key = new long[layout.length / Long.SIZE + 1];
        index = new KeyIndex(key.length);
        certainAnswers = new Answer[layout.actions.size()];
        Arrays.setAll(certainAnswers, action -> new Answer(new int[] {action}, new double[] {1}));
    }

    /** Counts the positions that have a number, whether or not they are answered yet. */
    int size() {
        return index.size();
    }

    /** Returns the position's number, which is the next one if it is new. */
    int numberOf(Board board) {
        layout.encode(board, board.toMove(), observation);
        Arrays.fill(key, 0);
        for (int bit = 0; bit < observation.length; bit++) {
            key[bit / Long.SIZE] |= (long) observation[bit] << bit;
        }
        key[key.length - 1] |= (long) (board.toMove() - Board.X) << observation.length;
        int number = index.add(key);
        if (number == KeyIndex.NONE) {
            throw new InputException("The policy's answers to more than " + size() + " positions cannot be kept.");
        }
        return number;
    }

    /** Stores the answers to the next positions by number. */
    void addAll(PolicyQuery query) {
        for (int row = 0; row < query.size(); row++) {
            answers.add(read(query, row));
        }
    }

    Answer get(int number) {
        return answers.get(number);
    }

    Answer read(PolicyQuery query, int row) {
        int[] actions = IntStream.range(0, certainAnswers.length)
                .filter(action -> query.weight(row, action) > 0)
                .toArray();
        if (actions.length == 1) {
            return certainAnswers[actions[0]];
        }
        return new Answer(
                actions,
                Arrays.stream(actions)
                        .mapToDouble(action -> query.weight(row, action))
                        .toArray());
    }
}
