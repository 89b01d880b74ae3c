package dev.inarow.internal.solver.core;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.StreamCorruptedException;

/**
 * A table that a {@link TableCheckpoint} keeps. What it writes is a stored format: a change to its keys, hashes or entries
 * needs a new version of that file, and a migration.
 */
public interface SavableTable {
    int LONGEST_LIST = 1 << 22;

    /** Other threads may go on searching meanwhile. Each entry is written whole, or not at all. */
    void save(DataOutput out) throws IOException;

    /** Reads what a table of the same game and size wrote, before any search. */
    void restore(DataInput in) throws IOException;

    static void writeLongs(DataOutput out, long[] words) throws IOException {
        out.writeInt(words.length);
        for (long word : words) {
            out.writeLong(word);
        }
    }

    /** Reads the length of a list that has at most an entry for each cell or line, so that a wrong one cannot fill the heap. */
    static int readLength(DataInput in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > LONGEST_LIST) {
            throw new StreamCorruptedException("a list has the length " + length);
        }
        return length;
    }

    static long[] readLongs(DataInput in) throws IOException {
        return readEach(in, new long[readLength(in)]);
    }

    /** Reads a list whose length is known. */
    static void readLongs(DataInput in, long[] words) throws IOException {
        if (in.readInt() != words.length) {
            throw new StreamCorruptedException("a table has another size");
        }
        readEach(in, words);
    }

    private static long[] readEach(DataInput in, long[] words) throws IOException {
        for (int index = 0; index < words.length; index++) {
            words[index] = in.readLong();
        }
        return words;
    }

    static void writeInts(DataOutput out, int[] numbers) throws IOException {
        out.writeInt(numbers.length);
        for (int number : numbers) {
            out.writeInt(number);
        }
    }

    static int[] readInts(DataInput in) throws IOException {
        int[] numbers = new int[readLength(in)];
        for (int index = 0; index < numbers.length; index++) {
            numbers[index] = in.readInt();
        }
        return numbers;
    }
}
