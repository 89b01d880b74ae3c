package dev.inarow.internal.learning.model;

import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.memory.KeyIndex;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** A tabular model: a row of weights for each position that learning has met. Any other position reads as zeros. */
public final class ValueTable implements Model {
    /** What a row holds. The names are stored in files. */
    public enum Kind {
        /** Action values: each cell's value as a move, for the mover. */
        ACTIONS,
        /**
         * State values. A move is as good as the position after it, its afterstate. The three columns are how often the
         * position was chosen greedily, the game by which its subtree had last been explored, and its value for X.
         */
        AFTERSTATES,
        /** A softmax policy: each cell's logit as a move, and then a baseline, the position's value for the mover. */
        PREFERENCES
    }

    final Kind kind;
    final int width;
    final List<int[]> symmetries;
    final KeyIndex index;
    float[] weights = {};

    // Positions that learning has asked for, and how many of them had no row.
    long visits;
    long misses;

    private final Rules rules;
    private final boolean usesSymmetry;
    private final int words;

    /** If it {@code usesSymmetry}, the positions that are symmetric images of each other share one row. */
    public ValueTable(Rules rules, Kind kind, boolean usesSymmetry, long bytes) {
        this.rules = rules;
        this.kind = kind;
        this.usesSymmetry = usesSymmetry;
        int cells = rules.grid().size();
        width = kind == Kind.AFTERSTATES ? 3 : kind == Kind.ACTIONS ? cells : cells + 1;
        boolean fewEnough = usesSymmetry && rules.symmetries().areAllStandard();
        symmetries = fewEnough
                ? rules.symmetries().standard()
                : List.of(IntStream.range(0, cells).toArray());
        words = PositionKey.wordsFor(rules.newBoard());
        index = new KeyIndex(
                words, Math.min((1 << 29) / width, bytes / (KeyIndex.bytesEach(words) + 2L * width * Float.BYTES)));
    }

    static ValueTable read(Rules rules, DataInput in, long bytes) throws IOException {
        ValueTable table = new ValueTable(rules, Kind.valueOf(in.readUTF()), in.readBoolean(), bytes);
        long[] key = new long[table.words];
        for (int row = 0, rows = in.readInt(); row < rows; row++) {
            for (int word = 0; word < key.length; word++) {
                key[word] = in.readLong();
            }
            if (table.add(key) != row) {
                throw new IOException("a position is there twice");
            }
            for (int i = 0; i < table.width; i++) {
                table.weights[row * table.width + i] = ModelFile.finite(in.readFloat());
            }
        }
        return table;
    }

    @Override
    public void write(DataOutput out, boolean forTraining) throws IOException {
        out.writeUTF(kind.name());
        out.writeBoolean(usesSymmetry);
        out.writeInt(index.size());
        // A table may hold hundreds of megabytes, which would take seconds to write a number at a time.
        ByteBuffer bytes = ByteBuffer.allocate(words * Long.BYTES + width * Float.BYTES);
        FloatBuffer rowWeights = bytes.position(words * Long.BYTES).asFloatBuffer();
        for (int row = 0; row < index.size(); row++) {
            for (int word = 0; word < words; word++) {
                bytes.putLong(word * Long.BYTES, index.word(row, word));
            }
            rowWeights.put(0, weights, row * width, width);
            out.write(bytes.array());
        }
    }

    int add(long[] key) {
        int row = index.add(key);
        if (row * width >= weights.length) {
            weights = Arrays.copyOf(weights, index.room() * width);
        }
        return row;
    }

    /** A <em>slot</em> is the index of one weight. Those of a position with no row are negative. */
    public float get(int slot) {
        return slot < 0 ? 0 : weights[slot];
    }

    public void set(int slot, float number) {
        weights[slot] = number;
    }

    public void add(int slot, float change) {
        if (slot >= 0) {
            weights[slot] += change;
        }
    }

    /** Moves a weight a share of the way to a target: the update rule of all the tabular methods. */
    public void moveTowards(int slot, float target, float share) {
        add(slot, share * (target - get(slot)));
    }

    /** Returns about the size of its file. */
    public long storedBytes() {
        return index.size() * ((long) words * Long.BYTES + (long) width * Float.BYTES);
    }

    public boolean isFull() {
        return index.isFull();
    }

    /** Returns the share of the positions met in learning, since this was last asked, that had a row. */
    public OptionalDouble takeCoverage() {
        OptionalDouble coverage =
                visits == 0 ? OptionalDouble.empty() : OptionalDouble.of(1 - (double) misses / visits);
        visits = 0;
        misses = 0;
        return coverage;
    }

    @Override
    public Rules rules() {
        return rules;
    }

    @Override
    public TableEvaluator newEvaluator() {
        return new TableEvaluator(this);
    }

    @Override
    public boolean ratesByValue() {
        return kind != Kind.PREFERENCES;
    }

    @Override
    public long states() {
        return index.size();
    }
}
