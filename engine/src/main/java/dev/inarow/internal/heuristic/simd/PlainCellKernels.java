package dev.inarow.internal.heuristic.simd;

import java.util.Arrays;
import java.util.function.Consumer;

/** Works on four lanes at a time. */
final class PlainCellKernels implements CellKernels {
    static Consumer<CellKernels> exercise() {
        int places = 2 * REACH + 5;
        long[] rows = new long[DIRECTION_ROW + WORDS];
        long[] sent = new long[places * SENT];
        long[] plane = new long[places * WORDS];
        int[] steps = {1, 1, 1, 1};
        int[] changes = new int[3 * CHANGE];
        Arrays.setAll(changes, at -> at % CHANGE == PLACE ? REACH : 0);
        int[] live = new int[100];
        int[] channels = new int[2 * CHANNELS];
        return kernels -> {
            for (int count = 0; count <= 3; count++) {
                kernels.update(rows, changes, 0, count, steps, sent, plane);
                kernels.pool(plane, live, 1 + count * count * 11, channels);
                kernels.weigh(plane, live, count * count * 11, channels);
            }
        };
    }

    @Override
    public void update(long[] rows, int[] changes, int first, int end, int[] steps, long[] sent, long[] plane) {
        long[] shared = new long[WORDS];
        long[] term = new long[WORDS];
        for (int number = first; number < end; number++) {
            int change = number * CHANGE;
            int centre = changes[change + PLACE] * WORDS;
            int oldSlot = changes[change + LAST_CHANGE] * SENT;
            int slot = number * SENT;
            sumFeatures(rows, changes, change, SHARED_ROW, shared);
            for (int direction = 0; direction < DIRECTIONS; direction++, oldSlot += WORDS, slot += WORDS) {
                int own = changes[change + direction] + DIRECTION_ROW;
                for (int word = 0; word < WORDS; word++) {
                    term[word] = PackedLanes.clip(PackedLanes.ZEROS + shared[word] + rows[own + word], MAX_MESSAGE);
                }
                replaceWithRise(term, sent, oldSlot, slot);
                for (int distance = 1; distance <= REACH; distance++) {
                    add(term, plane, centre + distance * steps[direction] * WORDS);
                    add(term, plane, centre - distance * steps[direction] * WORDS);
                }
            }
            sumFeatures(rows, changes, change, SELF_ROW, term);
            replaceWithRise(term, sent, oldSlot, slot);
            add(term, plane, centre);
        }
    }

    private static void sumFeatures(long[] rows, int[] changes, int change, int row, long[] sum) {
        Arrays.fill(sum, 0);
        for (int feature = 0; feature < FEATURES; feature++) {
            int start = changes[change + feature] + row;
            for (int word = 0; word < WORDS; word++) {
                sum[word] += rows[start + word];
            }
        }
    }

    /** Remembers a term as sent, and leaves in its place how far it has risen since the last. */
    private static void replaceWithRise(long[] term, long[] sent, int oldSlot, int slot) {
        for (int word = 0; word < WORDS; word++) {
            sent[slot + word] = term[word];
            term[word] -= sent[oldSlot + word];
        }
    }

    private static void add(long[] row, long[] plane, int start) {
        for (int word = 0; word < WORDS; word++) {
            plane[start + word] += row[word];
        }
    }

    @Override
    public void pool(long[] plane, int[] places, int count, int[] sums) {
        for (int word = 0; word < WORDS; word++) {
            long ofX = 0;
            long ofO = 0;
            for (int i = 0; i < count; i++) {
                long activations = PackedLanes.relu(plane[places[i] * WORDS + word]);
                ofX += activations & PackedLanes.VIEWS_OF_X;
                ofO += activations >>> Short.SIZE & PackedLanes.VIEWS_OF_X;
            }
            sums[2 * word] = (int) ofX;
            sums[2 * word + 1] = (int) (ofX >>> Integer.SIZE);
            sums[CHANNELS + 2 * word] = (int) ofO;
            sums[CHANNELS + 2 * word + 1] = (int) (ofO >>> Integer.SIZE);
        }
    }

    @Override
    public void weigh(long[] plane, int[] places, int count, int[] weights) {
        for (int i = 0; i < count; i++) {
            places[i] = weigh(plane, places[i], weights);
        }
    }

    private static int weigh(long[] plane, int place, int[] weights) {
        int sum = 0;
        for (int word = 0; word < WORDS; word++) {
            long activations = PackedLanes.relu(plane[place * WORDS + word]);
            sum += PackedLanes.lane(activations, 0) * weights[2 * word]
                    + PackedLanes.lane(activations, 1) * weights[CHANNELS + 2 * word]
                    + PackedLanes.lane(activations, 2) * weights[2 * word + 1]
                    + PackedLanes.lane(activations, 3) * weights[CHANNELS + 2 * word + 1];
        }
        return sum;
    }
}
