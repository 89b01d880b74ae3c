package dev.inarow.internal.heuristic.simd;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Works on as many lanes as the processor can. No vector is passed to or from a helper method, since one that the
 * compiler did not inline would put them all on the heap. Nor does it unroll loops of vectors, so the short ones are
 * written out.
 */
final class VectorCellKernels implements CellKernels {
    private static final VectorSpecies<Long> LONGS =
            LongVector.SPECIES_PREFERRED.length() > WORDS ? LongVector.SPECIES_512 : LongVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = LONGS.withLanes(int.class);

    @Override
    public void update(long[] rows, int[] changes, int first, int end, int[] steps, long[] sent, long[] plane) {
        for (int number = first; number < end; number++) {
            int change = number * CHANGE;
            for (int word = 0; word < WORDS; word += LONGS.length()) {
                int centre = changes[change + PLACE] * WORDS + word;
                int oldSlot = changes[change + LAST_CHANGE] * SENT + word;
                int slot = number * SENT + word;
                int across = changes[change] + word;
                int upright = changes[change + 1] + word;
                int rising = changes[change + 2] + word;
                int falling = changes[change + 3] + word;
                int ofX = changes[change + 4] + word;
                int ofO = changes[change + 5] + word;
                LongVector shared = LongVector.fromArray(LONGS, rows, across + SHARED_ROW)
                        .add(LongVector.fromArray(LONGS, rows, upright + SHARED_ROW))
                        .add(LongVector.fromArray(LONGS, rows, rising + SHARED_ROW))
                        .add(LongVector.fromArray(LONGS, rows, falling + SHARED_ROW))
                        .add(LongVector.fromArray(LONGS, rows, ofX + SHARED_ROW))
                        .add(LongVector.fromArray(LONGS, rows, ofO + SHARED_ROW))
                        .add(PackedLanes.ZEROS);
                LongVector self = LongVector.fromArray(LONGS, rows, across + SELF_ROW)
                        .add(LongVector.fromArray(LONGS, rows, upright + SELF_ROW))
                        .add(LongVector.fromArray(LONGS, rows, rising + SELF_ROW))
                        .add(LongVector.fromArray(LONGS, rows, falling + SELF_ROW))
                        .add(LongVector.fromArray(LONGS, rows, ofX + SELF_ROW))
                        .add(LongVector.fromArray(LONGS, rows, ofO + SELF_ROW));
                for (int direction = 0; direction < DIRECTIONS; direction++, oldSlot += WORDS, slot += WORDS) {
                    LongVector message = LongVector.fromArray(
                                    LONGS, rows, changes[change + direction] + DIRECTION_ROW + word)
                            .add(shared)
                            .reinterpretAsShorts()
                            .sub(PackedLanes.ZERO)
                            .max((short) 0)
                            .min((short) MAX_MESSAGE)
                            .reinterpretAsLongs();
                    LongVector rise = message.sub(LongVector.fromArray(LONGS, sent, oldSlot));
                    message.intoArray(sent, slot);
                    int step = steps[direction] * WORDS;
                    LongVector.fromArray(LONGS, plane, centre - 3 * step)
                            .add(rise)
                            .intoArray(plane, centre - 3 * step);
                    LongVector.fromArray(LONGS, plane, centre - 2 * step)
                            .add(rise)
                            .intoArray(plane, centre - 2 * step);
                    LongVector.fromArray(LONGS, plane, centre - step).add(rise).intoArray(plane, centre - step);
                    LongVector.fromArray(LONGS, plane, centre + step).add(rise).intoArray(plane, centre + step);
                    LongVector.fromArray(LONGS, plane, centre + 2 * step)
                            .add(rise)
                            .intoArray(plane, centre + 2 * step);
                    LongVector.fromArray(LONGS, plane, centre + 3 * step)
                            .add(rise)
                            .intoArray(plane, centre + 3 * step);
                }
                LongVector.fromArray(LONGS, plane, centre)
                        .add(self)
                        .sub(LongVector.fromArray(LONGS, sent, oldSlot))
                        .intoArray(plane, centre);
                self.intoArray(sent, slot);
            }
        }
    }

    @Override
    public void pool(long[] plane, int[] places, int count, int[] sums) {
        for (int word = 0; word < WORDS; word += LONGS.length()) {
            IntVector ofX = IntVector.zero(INTS);
            IntVector ofO = IntVector.zero(INTS);
            int i = 0;
            do {
                IntVector activations = LongVector.fromArray(LONGS, plane, places[i] * WORDS + word)
                        .reinterpretAsShorts()
                        .sub(PackedLanes.ZERO)
                        .max((short) 0)
                        .reinterpretAsInts();
                ofX = ofX.add(activations.and(Character.MAX_VALUE));
                ofO = ofO.add(activations.lanewise(VectorOperators.LSHR, Short.SIZE));
            } while (++i < count);
            ofX.intoArray(sums, 2 * word);
            ofO.intoArray(sums, CHANNELS + 2 * word);
        }
    }

    @Override
    public void weigh(long[] plane, int[] places, int count, int[] weights) {
        for (int i = 0; i < count; i++) {
            IntVector sum = IntVector.zero(INTS);
            for (int word = 0; word < WORDS; word += LONGS.length()) {
                IntVector activations = LongVector.fromArray(LONGS, plane, places[i] * WORDS + word)
                        .reinterpretAsShorts()
                        .sub(PackedLanes.ZERO)
                        .max((short) 0)
                        .reinterpretAsInts();
                sum = sum.add(activations.and(Character.MAX_VALUE).mul(IntVector.fromArray(INTS, weights, 2 * word)))
                        .add(activations
                                .lanewise(VectorOperators.LSHR, Short.SIZE)
                                .mul(IntVector.fromArray(INTS, weights, CHANNELS + 2 * word)));
            }
            places[i] = sum.reduceLanes(VectorOperators.ADD);
        }
    }
}
