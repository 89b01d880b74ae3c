package dev.inarow.internal.mining.learner;

import dev.inarow.internal.mining.table.Column;
import dev.inarow.internal.mining.table.StepCounter;
import java.util.Arrays;

/**
 * A contingency table: the weight of a sample's rows by their value in one column and by their class. Every learner
 * works from it, and one thread fills it again and again.
 *
 * <p>It lists only the values that occur, in ascending order, and clears only those. So a node of ten rows costs ten
 * steps even in a column of a thousand values.
 */
final class ValueTally {
    private static final int FEW_SLOTS = 8;

    private final int classes;
    private final StepCounter steps;
    /** The weight at {@code slot * classes + label}. A value's slot is its code plus one; slot 0 is for missing ones. */
    private final double[] cells;

    /** The slot of each row of the sample. */
    private int[] rowSlots = {};
    /** The slots that occur, in ascending order. */
    private final int[] slots;

    private int slotCount;
    /** Where the values begin among the slots that occur: 1 if some row has none, and otherwise 0. */
    private int firstValue;

    ValueTally(Examples examples, StepCounter steps) {
        this.steps = steps;
        classes = examples.classes().size();
        int capacity = 1
                + examples.inputs().stream()
                        .mapToInt(column -> column.values().size())
                        .max()
                        .orElse(0);
        cells = new double[Math.multiplyExact(capacity, classes)];
        slots = new int[capacity];
    }

    void count(Column column, Sample sample) {
        clear();
        int size = sample.size();
        if (rowSlots.length < size) {
            rowSlots = new int[size];
        }
        for (int i = 0; i < size; i++) {
            int slot = column.code(sample.row(i)) - Column.MISSING;
            rowSlots[i] = slot;
            cells[slot * classes + sample.label(i)] += sample.weight(i);
        }
        listSlots(column.values().size() + 1, size);
        firstValue = slotCount > 0 && slots[0] == 0 ? 1 : 0;
        steps.add(size + (long) slotCount * classes);
    }

    /** Looks at every slot if there are few, and otherwise sorts those that the rows have. */
    private void listSlots(int allSlots, int size) {
        slotCount = 0;
        if (allSlots <= size || allSlots <= FEW_SLOTS) {
            for (int slot = 0; slot < allSlots; slot++) {
                slots[slotCount] = slot;
                slotCount += weightAt(slot) > 0 ? 1 : 0;
            }
            return;
        }
        Arrays.sort(rowSlots, 0, size);
        for (int i = 0; i < size; i++) {
            if (i == 0 || rowSlots[i] != rowSlots[i - 1]) {
                slots[slotCount++] = rowSlots[i];
            }
        }
    }

    private void clear() {
        for (int i = 0; i < slotCount; i++) {
            Arrays.fill(cells, slots[i] * classes, (slots[i] + 1) * classes, 0);
        }
    }

    int classes() {
        return classes;
    }

    /** Counts the distinct values in the sample. The methods below take a value's rank among these, from 0. */
    int values() {
        return slotCount - firstValue;
    }

    int code(int rank) {
        return slots[firstValue + rank] + Column.MISSING;
    }

    double weight(int rank, int label) {
        return cells[slots[firstValue + rank] * classes + label];
    }

    double weight(int rank) {
        return weightAt(slots[firstValue + rank]);
    }

    private double weightAt(int slot) {
        double sum = 0;
        for (int label = 0; label < classes; label++) {
            sum += cells[slot * classes + label];
        }
        return sum;
    }

    boolean hasMissing() {
        return firstValue > 0;
    }

    double missingWeight(int label) {
        return cells[label];
    }
}
