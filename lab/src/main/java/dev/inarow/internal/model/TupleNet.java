package dev.inarow.internal.model;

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
 * vote for each of the tuple's sites as the next move. Each side to move has its own tables.
 *
 * <p>Learning threads change the numbers without locks: they seldom meet on an entry, and a lost step does no harm.
 */
public final class TupleNet implements Model {
    /** How many numbers a learner may note for each entry. */
    public static final int NOTES = 3;

    /** The ints of one of the {@link #memberships}. */
    static final int MEMBERSHIP = 3;

    private static final long MOST_ENTRIES = 1L << 26;

    public final float[] values;
    public final float[] votes;

    /** Empty in a network that only plays. */
    public final float[] notes;

    final Sites sites;
    final int votesEach;

    /** Where each tuple's table starts for X to move. O's are half the entries further on. */
    final int[] starts;

    /** For each site and each tuple that has it: the tuple, how far the site's digit moves its entry, and which site it is. */
    final int[][] memberships;

    private final Rules rules;
    private final List<List<int[]>> groups;

    private TupleNet(Rules rules, List<List<int[]>> groups, boolean hasPolicy, boolean withNotes) {
        this.rules = rules;
        this.groups = groups;
        sites = new Sites(rules);
        votesEach = hasPolicy
                ? groups.stream().mapToInt(group -> group.get(0).length).max().orElseThrow()
                : 0;
        starts = new int[groups.stream().mapToInt(List::size).sum()];
        List<IntStream.Builder> members =
                Stream.generate(IntStream::builder).limit(sites.count()).toList();
        int tuple = 0;
        long start = 0;
        for (List<int[]> group : groups) {
            long size = 0;
            for (int[] tupleSites : group) {
                long step = 1;
                for (int i = 0; i < tupleSites.length && step < MOST_ENTRIES; step *= sites.radix(tupleSites[i++])) {
                    members.get(tupleSites[i]).add(tuple).add((int) step).add(i);
                }
                size = Math.max(size, step);
                starts[tuple++] = (int) start;
            }
            start += size;
        }
        long bytes = 2 * start * Float.BYTES * (1 + votesEach + (withNotes ? NOTES : 0));
        if (start >= MOST_ENTRIES
                || bytes > Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() / 2)) {
            throw new InputException(
                    "An n-tuple network for " + rules.spec() + " needs " + (bytes >> 20)
                            + " MB, which is too much for this Java heap. Give Java a larger one with -Xmx, or take a smaller game.");
        }
        memberships = members.stream().map(list -> list.build().toArray()).toArray(int[][]::new);
        values = new float[(int) (2 * start)];
        votes = new float[values.length * votesEach];
        notes = new float[withNotes ? values.length * NOTES : 0];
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
            for (float[] part : net.parts(whole)) {
                int each = part.length / net.values.length;
                for (int i = 0; i < each; i++) {
                    part[Math.multiplyExact(entry, each) + i] = ModelFile.finite(in.readFloat());
                }
            }
        }
        return net;
    }

    /** Most entries are of shapes that cannot occur, so only those that are not all 0 are written. */
    @Override
    public void write(DataOutput out, boolean whole) throws IOException {
        out.writeBoolean(votesEach > 0);
        out.writeInt(groups.size());
        for (List<int[]> group : groups) {
            out.writeInt(group.size());
            out.writeByte(group.get(0).length);
            for (int site : group.stream().flatMapToInt(Arrays::stream).toArray()) {
                out.writeInt(site);
            }
        }
        List<float[]> parts = parts(whole);
        for (int entry = 0; entry < values.length; entry++) {
            if (isUsed(entry) || (whole && !isZero(notes, entry * NOTES, NOTES))) {
                out.writeInt(entry);
                for (float[] part : parts) {
                    int each = part.length / values.length;
                    for (int i = 0; i < each; i++) {
                        out.writeFloat(part[entry * each + i]);
                    }
                }
            }
        }
        out.writeInt(-1);
    }

    private List<float[]> parts(boolean whole) {
        return whole ? List.of(values, votes, notes) : List.of(values, votes);
    }

    private boolean isUsed(int entry) {
        return values[entry] != 0 || !isZero(votes, entry * votesEach, votesEach);
    }

    private static boolean isZero(float[] numbers, int start, int length) {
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
    public TupleJudge newJudge() {
        return new TupleJudge(this);
    }

    @Override
    public boolean ratesByValue() {
        return votesEach == 0;
    }

    /** Counts the entries that learning has touched. */
    @Override
    public long states() {
        return IntStream.range(0, values.length).filter(this::isUsed).count();
    }
}
