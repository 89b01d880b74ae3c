package dev.inarow.internal.solver.book;

import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.runtime.store.StoredFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.zip.DataFormatException;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;

/**
 * Exact scores under sorted keys: a book, or the checkpoint of one. Immutable. The body of its file is
 *
 * <pre>
 *   ply (4 bytes) | count (4) | zlib stream of the records
 * </pre>
 *
 * A record is a key and a 3-byte score. The stream holds every record's first byte, then every second byte and so on:
 * that packs far smaller, and is searched as it lies.
 */
public final class ScoreTable {
    public static final StoredFile BOOK = new StoredFile("book", 1);
    static final StoredFile CHECKPOINT = new StoredFile("book-checkpoint", 1);

    private static final int SCORE_BYTES = 3;
    private static final int HEADER_BYTES = 2 * Integer.BYTES;
    /** No zlib stream unpacks to more than this many times its size. */
    private static final int BEST_COMPRESSION = 1100;

    private final Rules rules;
    private final int ply;
    private final int count;
    private final int keyLength;
    private final byte[] planes;

    private ScoreTable(Rules rules, int ply, int count) {
        this.rules = rules;
        this.ply = ply;
        this.count = count;
        keyLength = BookKeys.lengthFor(rules.newBoard());
        planes = new byte[Math.multiplyExact(count, keyLength + SCORE_BYTES)];
    }

    /** Makes a map that threads can fill together, in the order that {@link #of} needs. */
    static NavigableMap<byte[], Integer> newScores() {
        return new ConcurrentSkipListMap<>(Arrays::compareUnsigned);
    }

    /** The map may be growing meanwhile. */
    static ScoreTable of(Rules rules, int ply, NavigableMap<byte[], Integer> scores) {
        var records = scores.entrySet().stream().toList();
        ScoreTable table = new ScoreTable(rules, ply, records.size());
        for (int index = 0; index < table.count; index++) {
            Map.Entry<byte[], Integer> record = records.get(index);
            for (int i = 0; i < table.keyLength; i++) {
                table.planes[i * table.count + index] = record.getKey()[i];
            }
            for (int i = 0; i < SCORE_BYTES; i++) {
                table.planes[(table.keyLength + i) * table.count + index] =
                        (byte) (record.getValue() >> (Byte.SIZE * i));
            }
        }
        return table;
    }

    public static ScoreTable unpack(StoredFile kind, StoredFile.Contents contents, String name) {
        Rules rules = SpecReader.read(contents.spec());
        ByteBuffer body = contents.body();
        if (body.remaining() < HEADER_BYTES) {
            throw kind.damaged(name, "its header is cut off");
        }
        int ply = body.getInt();
        int count = body.getInt();
        long length = (long) count * (BookKeys.lengthFor(rules.newBoard()) + SCORE_BYTES);
        if (ply < 0 || count < 0 || length > (long) BEST_COMPRESSION * body.remaining()) {
            throw kind.damaged(name, "its header is wrong");
        }
        if (length > Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory()) / 2) {
            throw kind.tooLarge(name);
        }
        ScoreTable table = new ScoreTable(rules, ply, count);
        if (!inflate(body, table.planes)) {
            throw kind.damaged(name, "it does not hold the " + count + " positions that it should");
        }
        return table;
    }

    private static boolean inflate(ByteBuffer packed, byte[] planes) {
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(packed);
            return inflater.inflate(planes) == planes.length
                    && inflater.inflate(new byte[1]) == 0
                    && inflater.finished();
        } catch (DataFormatException garbled) {
            return false;
        } finally {
            inflater.end();
        }
    }

    void write(StoredFile kind, Path file) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        body.write(ByteBuffer.allocate(HEADER_BYTES).putInt(ply).putInt(count).array());
        try (DeflaterOutputStream packer = new DeflaterOutputStream(body)) {
            packer.write(planes);
        }
        kind.write(file, rules.spec(), body.toByteArray());
    }

    public Rules rules() {
        return rules;
    }

    public int ply() {
        return ply;
    }

    public int count() {
        return count;
    }

    /** Looks up the position after these moves. A key holds no turn, so it stands only for the ordinary one. */
    public OptionalInt scoreAfter(MoveSequence moves, BookKeys keys) {
        Optional<MoveSequence> ordinary = moves.withOrdinaryTurn(rules);
        if (ordinary.isEmpty()) {
            return OptionalInt.empty();
        }
        keys.setUp(ordinary.get());
        byte[] key = keys.key();
        int low = 0;
        int high = count - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int order = Arrays.compareUnsigned(keyAt(middle), key);
            if (order == 0) {
                return OptionalInt.of(scoreAt(middle));
            }
            if (order < 0) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return OptionalInt.empty();
    }

    void copyInto(Map<byte[], Integer> scores) {
        for (int index = 0; index < count; index++) {
            scores.put(keyAt(index), scoreAt(index));
        }
    }

    private byte[] keyAt(int index) {
        byte[] key = new byte[keyLength];
        for (int i = 0; i < keyLength; i++) {
            key[i] = planes[i * count + index];
        }
        return key;
    }

    private int scoreAt(int index) {
        int low = keyLength * count + index;
        return planes[low + 2 * count] << 16 | (planes[low + count] & 0xFF) << 8 | (planes[low] & 0xFF);
    }
}
