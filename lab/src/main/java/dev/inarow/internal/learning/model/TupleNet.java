package dev.inarow.internal.learning.model;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Rules;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An n-tuple network (Lucas, 2008). Each tuple is a few {@link TupleInputs}, and the pattern that they hold picks one
 * <em>entry</em> of its lookup table. A position's value for X is the hyperbolic tangent of the sum of its entries' value
 * weights. With a policy, an entry also has a policy weight for each of the tuple's cells, and a move's logit is the sum
 * of those for its cell. Each side to move has its own entries.
 *
 * <p>Learning mostly waits for memory, so what is read together lies together in one array:
 *
 * <pre>
 *   a pattern:  X's entry | O's entry
 *   an entry:   value weight | policy weights, if any | optimiser state, while training
 * </pre>
 *
 * <p>Threads update the weights without locks (Hogwild): they seldom meet on an entry, and a lost update does no harm.
 */
public final class TupleNet implements Model {

    static final int INTS_PER_MEMBERSHIP = 3;

    // An entry's optimiser state: two error sums for temporal coherence, and with a policy one sum for AdaGrad.
    private static final int VALUE_OPTIMISER_FLOATS = 2;
    private static final int POLICY_OPTIMISER_FLOATS = 1;

    /** All the entries. An entry is named by the index of its value weight here. */
    public final float[] weights;

    /** Where an entry's optimiser state starts within it. A network that only plays has none. */
    public final int optimiserOffset;

    /** The floats of one entry. */
    final int width;

    final TupleInputs inputs;

    /** Each tuple's entry when it is blank and X is to move. */
    final int[] starts;

    /** By input, three ints for each tuple that has it: the tuple, the input's step, and its policy weight's offset. */
    final int[][] memberships;

    private final Rules rules;
    private final List<List<int[]>> groups;

    private TupleNet(Rules rules, List<List<int[]>> groups, boolean hasPolicy, boolean forTraining) {
        this.rules = rules;
        this.groups = groups;
        inputs = new TupleInputs(rules);
        int longestTuple =
                groups.stream().mapToInt(group -> group.get(0).length).max().orElseThrow();
        optimiserOffset = hasPolicy ? 1 + longestTuple : 1;
        width = optimiserOffset
                + (forTraining ? VALUE_OPTIMISER_FLOATS + (hasPolicy ? POLICY_OPTIMISER_FLOATS : 0) : 0);
        starts = new int[groups.stream().mapToInt(List::size).sum()];
        memberships = emptyMemberships(inputs.count(), groups);
        int[] filled = new int[inputs.count()];
        int tuple = 0;
        int perPattern = 2 * width;
        long size = 0;
        for (List<int[]> group : groups) {
            PatternIndex index = new PatternIndex(inputs, group);
            for (int[] tupleInputs : group) {
                for (int place = 0; place < tupleInputs.length; place++) {
                    int input = tupleInputs[place];
                    memberships[input][filled[input]++] = tuple;
                    memberships[input][filled[input]++] = index.steps[place] * perPattern;
                    memberships[input][filled[input]++] = 1 + place;
                }
                starts[tuple++] = (int) size;
            }
            size += index.patterns * perPattern;
        }
        long bytes = size * Float.BYTES;
        if (bytes > Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() / 2)) {
            throw new InputException(
                    "An n-tuple network for " + rules.spec() + " needs " + (bytes >> 20)
                            + " MB, which is too much for this Java heap. Give Java a larger one with -Xmx, or take a smaller game.");
        }
        weights = new float[(int) size];
    }

    private static int[][] emptyMemberships(int inputs, List<List<int[]>> groups) {
        int[] tuples = new int[inputs];
        for (List<int[]> group : groups) {
            for (int[] tupleInputs : group) {
                for (int input : tupleInputs) {
                    tuples[input]++;
                }
            }
        }
        return Arrays.stream(tuples)
                .mapToObj(count -> new int[count * INTS_PER_MEMBERSHIP])
                .toArray(int[][]::new);
    }

    /** Makes a network of zeros. Policy weights take room, so with a policy the random tuples are shorter. */
    public static TupleNet blank(Rules rules, boolean hasPolicy) {
        return new TupleNet(rules, TupleLayout.of(rules, hasPolicy ? 6 : 8), hasPolicy, true);
    }

    static TupleNet read(Rules rules, DataInput in, boolean forTraining) throws IOException {
        boolean hasPolicy = in.readBoolean();
        List<List<int[]>> groups = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            List<int[]> group = new ArrayList<>();
            for (int tuples = in.readInt(), length = in.readUnsignedByte(); tuples > 0; tuples--) {
                int[] tupleInputs = new int[length];
                for (int i = 0; i < length; i++) {
                    tupleInputs[i] = in.readInt();
                }
                group.add(tupleInputs);
            }
            groups.add(group);
        }
        TupleNet net = new TupleNet(rules, groups, hasPolicy, forTraining);
        for (int entry = in.readInt(); entry >= 0; entry = in.readInt()) {
            for (int i = 0; i < net.width; i++) {
                net.weights[Math.multiplyExact(entry, net.width) + i] = ModelFile.finite(in.readFloat());
            }
        }
        return net;
    }

    /** Many entries are of patterns that never occur, so only those that are not all 0 are written. */
    @Override
    public void write(DataOutput out, boolean forTraining) throws IOException {
        out.writeBoolean(!ratesByValue());
        out.writeInt(groups.size());
        for (List<int[]> group : groups) {
            out.writeInt(group.size());
            out.writeByte(group.get(0).length);
            for (int[] tupleInputs : group) {
                for (int input : tupleInputs) {
                    out.writeInt(input);
                }
            }
        }
        int kept = forTraining ? width : optimiserOffset;
        for (int entry = 0; entry < weights.length; entry += width) {
            if (!isZero(entry, kept)) {
                out.writeInt(entry / width);
                for (int i = 0; i < kept; i++) {
                    out.writeFloat(weights[entry + i]);
                }
            }
        }
        out.writeInt(-1);
    }

    private boolean isZero(int start, int length) {
        int zeros = 0;
        while (zeros < length && weights[start + zeros] == 0) {
            zeros++;
        }
        return zeros == length;
    }

    public int tuples() {
        return starts.length;
    }

    @Override
    public Rules rules() {
        return rules;
    }

    @Override
    public TupleEvaluator newEvaluator() {
        return new TupleEvaluator(this);
    }

    @Override
    public boolean ratesByValue() {
        return optimiserOffset == 1;
    }

    /** Counts the entries that learning has touched. */
    @Override
    public long states() {
        long touched = 0;
        for (int entry = 0; entry < weights.length; entry += width) {
            touched += isZero(entry, optimiserOffset) ? 0 : 1;
        }
        return touched;
    }
}
