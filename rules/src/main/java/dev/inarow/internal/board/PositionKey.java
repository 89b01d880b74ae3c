package dev.inarow.internal.board;

import java.util.Arrays;
import java.util.List;

/**
 * An exact key for a board's position that is the same for all its images under symmetry: a canonical key.
 *
 * <p>A key holds two bits for each cell and then for each mark, so it is the whole position and cannot collide. The
 * position's image under each symmetry is updated with every move, and the least image is the key. So play and undo
 * through this class, and not on the board.
 *
 * <p>The key leaves out the turn, which the count of stones tells among positions from one start. Whoever keeps keys from
 * several starts must keep those of each {@link Start#turnShift} apart.
 */
public final class PositionKey {
    /** A word holds 2^5 places of two bits. */
    private static final int LOG_PLACES_PER_WORD = 5;

    /** From this length on, the JDK's vectorised comparison is worth its set-up. */
    private static final int MIN_WORDS_TO_VECTORISE = 16;

    private final Board board;
    private final int[][] symmetries;
    private final int[][] markImages;
    private final int cells;
    private final int words;
    private final long[] images;
    private final byte[] marks;

    /** For keys of one word, which are the commonest: how far each symmetry shifts each cell's stone. */
    private final int[] shifts;

    private int least;

    /** Takes an empty board, and a group of symmetries with the identity first. */
    public PositionKey(Board board, List<int[]> symmetries) {
        this.board = board;
        this.symmetries = symmetries.toArray(int[][]::new);
        cells = board.rules().grid().size();
        marks = new byte[board.markCount()];
        words = wordsFor(board);
        images = new long[symmetries.size() * words];
        shifts = new int[words == 1 ? cells * images.length : 0];
        Arrays.setAll(shifts, i -> 2 * symmetries.get(i % images.length)[i / images.length]);
        markImages = new int[symmetries.size()][marks.length];
        for (int s = 0; s < markImages.length; s++) {
            int[] symmetry = symmetries.get(s);
            Arrays.setAll(markImages[s], mark -> cells + board.markImage(mark, symmetry));
        }
    }

    public static int bitsFor(Board board) {
        return 2 * (board.rules().grid().size() + board.markCount());
    }

    public static int wordsFor(Board board) {
        return (bitsFor(board) + Long.SIZE - 1) / Long.SIZE;
    }

    public void play(int cell) {
        toggleStone(cell, board.toMove());
        board.play(cell);
    }

    public void replay(int cell) {
        toggleStone(cell, board.toMove());
        board.replay(cell);
    }

    public void undo() {
        int cell = board.moveAt(board.ply() - 1);
        toggleStone(cell, board.stoneAt(cell));
        board.undo();
    }

    /** Goes to the sequence's start and plays its moves. */
    public void setUp(MoveSequence moves) {
        Start start = moves.start();
        board.setUp(MoveSequence.from(start));
        Arrays.fill(images, 0);
        Arrays.fill(marks, (byte) 0);
        for (int i = 0; i < start.stoneCount(); i++) {
            toggleStone(start.cellAt(i), start.sideAt(i));
        }
        for (int cell : moves.toArray()) {
            play(cell);
        }
    }

    /** Writes the key of the board as it stands. */
    public void write(long[] key) {
        refreshMarks();
        if (words == 1) {
            key[0] = leastWord();
            return;
        }
        least = 0;
        for (int s = 1; s < symmetries.length; s++) {
            if (precedes(s * words, least * words)) {
                least = s;
            }
        }
        System.arraycopy(images, least * words, key, 0, words);
    }

    private long leastWord() {
        long word = images[0];
        int at = 0;
        for (int s = 1; s < images.length; s++) {
            at = images[s] < word ? s : at;
            word = Math.min(word, images[s]);
        }
        least = at;
        return word;
    }

    /** Returns the symmetry that took the board to the key last written. */
    public int[] symmetry() {
        return symmetries[least];
    }

    /** Counts the symmetries that leave the position last written as it is. */
    public int selfSymmetries() {
        int count = 0;
        for (int s = 0; s < symmetries.length; s++) {
            count += precedes(least * words, s * words) ? 0 : 1;
        }
        return count;
    }

    private boolean precedes(int image, int other) {
        if (words >= MIN_WORDS_TO_VECTORISE) {
            return Arrays.compare(images, image, image + words, images, other, other + words) < 0;
        }
        for (int word = 0; word < words; word++) {
            if (images[image + word] != images[other + word]) {
                return images[image + word] < images[other + word];
            }
        }
        return false;
    }

    private void toggleStone(int cell, int side) {
        if (words == 1) {
            int first = cell * images.length;
            for (int s = 0; s < images.length; s++) {
                images[s] ^= (long) side << shifts[first + s];
            }
            return;
        }
        for (int s = 0; s < symmetries.length; s++) {
            toggle(s, symmetries[s][cell], side);
        }
    }

    private void refreshMarks() {
        for (int mark = 0; mark < marks.length; mark++) {
            int now = board.mark(mark);
            for (int s = 0; now != marks[mark] && s < symmetries.length; s++) {
                toggle(s, markImages[s][mark], now ^ marks[mark]);
            }
            marks[mark] = (byte) now;
        }
    }

    private void toggle(int symmetry, int place, int bits) {
        // A shift counts modulo the length of a word.
        images[symmetry * words + (place >> LOG_PLACES_PER_WORD)] ^= (long) bits << (2 * place);
    }
}
