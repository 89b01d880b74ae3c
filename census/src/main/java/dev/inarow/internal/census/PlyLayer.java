package dev.inarow.internal.census;

import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.runtime.memory.Memory;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;

/** The positions of one ply, each once: a hash set with linear probing, in shards that threads lock one at a time. */
final class PlyLayer {
    private static final int SHARD_BITS = 6;

    static final int SHARDS = 1 << SHARD_BITS;

    /** Thrown when this ply and the one before it outgrow the memory allowed. */
    static final class Full extends RuntimeException {
        private static final long serialVersionUID = 1;

        Full() {
            super(null, null, false, false);
        }
    }

    final RecordLayout layout;

    private final int movesAt;
    private final int gamesAt;
    private final int chanceAt;
    private final int length;
    private final Shard[] shards = new Shard[SHARDS];
    private final AtomicLong bytesLeft;

    PlyLayer(RecordLayout layout, AtomicLong bytesLeft) {
        this.layout = layout;
        this.bytesLeft = bytesLeft;
        movesAt = layout.movesAt;
        gamesAt = layout.gamesAt;
        chanceAt = layout.chanceAt;
        length = layout.length;
        Arrays.setAll(shards, shard -> new Shard());
    }

    /** Takes in a record whose key has this hash, or adds its games and chance to the one with the same key. */
    void add(long[] record, long hash) {
        shards[(int) (hash >>> (Long.SIZE - SHARD_BITS))].add(record, hash);
    }

    /** Removes a shard's slots and returns them. Their memory counts as free from now on. */
    long[] take(int shard) {
        long[] words = shards[shard].words;
        shards[shard] = new Shard();
        bytesLeft.addAndGet((long) Long.BYTES * words.length);
        return words;
    }

    /** Gives an empty shard its records end to end. They can then be taken, but not added to. */
    void put(int shard, long[] records) {
        shards[shard].words = records;
        shards[shard].size = records.length / length;
        bytesLeft.addAndGet(-(long) Long.BYTES * records.length);
    }

    /** Copies the records of some shards end to end. */
    long[] records(int fromShard, int toShard) {
        long[] records = Memory.longs(length
                * Arrays.stream(shards, fromShard, toShard)
                        .mapToInt(shard -> shard.size)
                        .sum());
        int end = 0;
        for (Shard shard : Arrays.copyOfRange(shards, fromShard, toShard)) {
            for (int at = 0; at < shard.words.length; at += length) {
                if (shard.words[at + movesAt] != 0) {
                    System.arraycopy(shard.words, at, records, end, length);
                    end += length;
                }
            }
        }
        return records;
    }

    long size() {
        return Arrays.stream(shards).mapToLong(shard -> shard.size).sum();
    }

    private final class Shard {
        private long[] words = {};
        private int slots;
        private int size;

        synchronized void add(long[] record, long hash) {
            if (size >= slots - slots / 5) {
                grow();
            }
            int at = find(record, 0, hash);
            if (words[at + movesAt] == 0) {
                System.arraycopy(record, 0, words, at, length);
                size++;
                return;
            }
            if (Arrays.compare(record, movesAt, gamesAt, words, at + movesAt, at + gamesAt) < 0) {
                System.arraycopy(record, movesAt, words, at + movesAt, gamesAt - movesAt);
            }
            Limbs.add(words, at + gamesAt, record, gamesAt, chanceAt - gamesAt);
            Limbs.add(words, at + chanceAt, record, chanceAt, length - chanceAt);
        }

        private int find(long[] source, int from, long hash) {
            int at = (int) (((hash << SHARD_BITS >>> 32) * slots) >>> 32) * length;
            while (words[at + movesAt] != 0 && !holdsKey(at, source, from)) {
                at = at + length == words.length ? 0 : at + length;
            }
            return at;
        }

        private boolean holdsKey(int at, long[] source, int from) {
            for (int word = 0; word < movesAt; word++) {
                if (words[at + word] != source[from + word]) {
                    return false;
                }
            }
            return true;
        }

        private void grow() {
            long[] old = words;
            int more = Math.max(8, slots / 2);
            if ((long) (slots + more) * length > Integer.MAX_VALUE / 2
                    || bytesLeft.addAndGet(-(long) Long.BYTES * more * length) < 0) {
                throw new Full();
            }
            slots += more;
            words = Memory.longs(slots * length);
            long[] key = new long[movesAt];
            for (int from = 0; from < old.length; from += length) {
                if (old[from + movesAt] != 0) {
                    System.arraycopy(old, from, key, 0, movesAt);
                    System.arraycopy(old, from, words, find(old, from, Hashing.ofKey(key)), length);
                }
            }
        }
    }
}
