package dev.inarow.internal.solver.prover.defence;

/**
 * A symmetry as it acts on sets of a {@link MaskLayout}'s cells and lines. Cells are mapped by table, a byte at a time.
 */
final class MaskSymmetry {
    private static final int BYTE_VALUES = 256;

    /** For each byte of a set of cells and each value of it, the image. */
    private final long[] forward = new long[Long.BYTES * BYTE_VALUES];

    private final long[] inverse = new long[Long.BYTES * BYTE_VALUES];
    private final int[] lineImages;

    MaskSymmetry(int[] cellImages, int[] lineImages) {
        this.lineImages = lineImages;
        for (int cell = 0; cell < cellImages.length; cell++) {
            enter(forward, cell, cellImages[cell]);
            enter(inverse, cellImages[cell], cell);
        }
    }

    private static void enter(long[] images, int from, int to) {
        int bit = 1 << (from % Byte.SIZE);
        for (int value = bit; value < BYTE_VALUES; value = (value + 1) | bit) {
            images[from / Byte.SIZE * BYTE_VALUES + value] |= 1L << to;
        }
    }

    long forward(long cells) {
        return image(forward, cells);
    }

    long inverse(long cells) {
        return image(inverse, cells);
    }

    private static long image(long[] images, long cells) {
        long image = 0;
        for (int part = 0; part < Long.BYTES; part++) {
            image |= images[part * BYTE_VALUES + (int) (cells >>> (Byte.SIZE * part) & 0xFF)];
        }
        return image;
    }

    /** Writes the image of a set of lines as two words. */
    void writeLines(long low, long high, long[] words, int at) {
        words[at] = 0;
        words[at + 1] = 0;
        addImages(low, 0, words, at);
        addImages(high, Long.SIZE, words, at);
    }

    private void addImages(long lines, int first, long[] words, int at) {
        for (long rest = lines; rest != 0; rest &= rest - 1) {
            int image = lineImages[first + Long.numberOfTrailingZeros(rest)];
            words[at + (image >> 6)] |= 1L << image;
        }
    }
}
