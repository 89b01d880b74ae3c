package dev.inarow.internal.learning.model;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Rules;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An n-tuple network. Each tuple is a few {@link Sites}, and what they hold picks one <em>entry</em> of its table. A
 * position's value for X is the hyperbolic tangent of the sum of its entries' values. With a policy, an entry also has a
 * vote for each of the tuple's sites as the next move. Each side to move has its own entries.
 *
 * <p>Learning mostly waits for memory, so what is read together lies together. An entry is its value, its votes and a
 * learner's notes, and O's entry follows X's for the same shape.
 *
 * <p>Learning threads change the numbers without locks: they seldom meet on an entry, and a lost step does no harm.
 */
public final class TupleNet implements Model {
    /** The ints of one of the {@link #memberships}. */
    static final int MEMBERSHIP = 3;

    // How many numbers a learner may note on an entry's value, and on its votes.
    private static final int VALUE_NOTES = 2;
    private static final int VOTE_NOTES = 1;

    /** All the entries. An entry goes by the place of its value here. */
    public final float[] numbers;

    /** How far an entry's notes are from its value. A network that only plays has none. */
    public final int toNotes;

    /** How far an entry is from the next. */
    final int width;

    final Sites sites;

    /** Each tuple's entry when it is blank and X is to move. */
    final int[] starts;

    /** For each site and each tuple that has it: the tuple, the site's step, and how far its vote is from the value. */
    final int[][] memberships;

    private final Rules rules;
    private final List<List<int[]>> groups;

    private TupleNet(Rules rules, List<List<int[]>> groups, boolean hasPolicy, boolean withNotes) {
        this.rules = rules;
        this.groups = groups;
        sites = new Sites(rules);
        int longestTuple =
                groups.stream().mapToInt(group -> group.get(0).length).max().orElseThrow();
        toNotes = hasPolicy ? 1 + longestTuple : 1;
        width = toNotes + (withNotes ? VALUE_NOTES + (hasPolicy ? VOTE_NOTES : 0) : 0);
        starts = new int[groups.stream().mapToInt(List::size).sum()];
        List<IntStream.Builder> members =
                Stream.generate(IntStream::builder).limit(sites.count()).toList();
        int tuple = 0;
        int perShape = 2 * width;
        long size = 0;
        for (List<int[]> group : groups) {
            Numbering numbering = new Numbering(sites, group);
            for (int[] tupleSites : group) {
                for (int place = 0; place < tupleSites.length; place++) {
                    members.get(tupleSites[place])
                            .add(tuple)
                            .add(numbering.steps[place] * perShape)
                            .add(1 + place);
                }
                starts[tuple++] = (int) size;
            }
            size += numbering.shapes * perShape;
        }
        long bytes = size * Float.BYTES;
        if (bytes > Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() / 2)) {
            throw new InputException(
                    "An n-tuple network for " + rules.spec() + " needs " + (bytes >> 20)
                            + " MB, which is too much for this Java heap. Give Java a larger one with -Xmx, or take a smaller game.");
        }
        memberships = members.stream().map(list -> list.build().toArray()).toArray(int[][]::new);
        numbers = new float[(int) size];
    }

    /** Makes a network that knows nothing. Votes take room, so one with a policy gets shorter tuples where there is a choice. */
    public static TupleNet blank(Rules rules, boolean hasPolicy) {
        return new TupleNet(rules, TuplePlan.of(rules, hasPolicy ? 6 : 8), hasPolicy, true);
    }

    static TupleNet read(Rules rules, DataInput in, boolean whole) throws IOException {
        boolean hasPolicy = in.readBoolean();
        List<List<int[]>> groups = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            List<int[]> group = new ArrayList<>();
            for (int tuples = in.readInt(), length = in.readUnsignedByte(); tuples > 0; tuples--) {
                int[] tupleSites = new int[length];
                for (int i = 0; i < length; i++) {
                    tupleSites[i] = in.readInt();
                }
                group.add(tupleSites);
            }
            groups.add(group);
        }
        TupleNet net = new TupleNet(rules, groups, hasPolicy, whole);
        for (int entry = in.readInt(); entry >= 0; entry = in.readInt()) {
            for (int i = 0; i < net.width; i++) {
                net.numbers[Math.multiplyExact(entry, net.width) + i] = ModelFile.finite(in.readFloat());
            }
        }
        return net;
    }

    /** Many entries are of shapes that never occur, so only those that are not all 0 are written. */
    @Override
    public void write(DataOutput out, boolean whole) throws IOException {
        out.writeBoolean(!ratesByValue());
        out.writeInt(groups.size());
        for (List<int[]> group : groups) {
            out.writeInt(group.size());
            out.writeByte(group.get(0).length);
            for (int site : group.stream().flatMapToInt(Arrays::stream).toArray()) {
                out.writeInt(site);
            }
        }
        int kept = whole ? width : toNotes;
        for (int entry = 0; entry < numbers.length; entry += width) {
            if (!isZero(entry, kept)) {
                out.writeInt(entry / width);
                for (int i = 0; i < kept; i++) {
                    out.writeFloat(numbers[entry + i]);
                }
            }
        }
        out.writeInt(-1);
    }

    private boolean isZero(int start, int length) {
        int zeros = 0;
        while (zeros < length && numbers[start + zeros] == 0) {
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
    public TupleEvaluator newJudge() {
        return new TupleEvaluator(this);
    }

    @Override
    public boolean ratesByValue() {
        return toNotes == 1;
    }

    /** Counts the entries that learning has touched. */
    @Override
    public long states() {
        return IntStream.range(0, numbers.length / width)
                .filter(entry -> !isZero(entry * width, toNotes))
                .count();
    }
}
