package dev.inarow.checker;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** A step as the adversary proposes it, or the beginning of one. {@code head} is its first number. Adding makes a new draft. */
record Draft(Walk.Kind kind, int head, List<Part> parts) {
    /** A step that the checker accepted. {@code size} counts its bytes, with those of the steps inside it. */
    static final class Lemma {
        final Draft draft;
        final TwinPosition position;
        final Zone zone;
        final int size;

        Lemma(Draft draft, TwinPosition position, Zone zone, int size) {
            this.draft = draft;
            this.position = position;
            this.zone = zone;
            this.size = size;
        }
    }

    enum Use {
        NUMBER,
        STEP,
        DISTANCE,
        OFFSET
    }

    record Part(Use use, int number, Lemma lemma) {}

    /** A step inside another that is larger than this is referred to by SAME if it can be, to spare checking it again. */
    private static final int MAX_REPEATED_BYTES = 48;

    static Draft of(Walk.Kind kind) {
        return new Draft(kind, ProofFiles.step(kind.name()), List.of());
    }

    static Draft move(int cell) {
        return new Draft(Walk.Kind.MOVE, ProofFiles.move(cell), List.of());
    }

    Draft numbers(int... numbers) {
        List<Part> longer = new ArrayList<>(parts);
        for (int number : numbers) {
            longer.add(new Part(Use.NUMBER, number, null));
        }
        return new Draft(kind, head, longer);
    }

    Draft step(Lemma next) {
        return plus(Use.STEP, next);
    }

    Draft distanceTo(Lemma earlier) {
        return plus(Use.DISTANCE, earlier);
    }

    Draft offsetOf(Lemma earlier) {
        return plus(Use.OFFSET, earlier);
    }

    private Draft plus(Use use, Lemma lemma) {
        List<Part> longer = new ArrayList<>(parts);
        longer.add(new Part(use, 0, lemma));
        return new Draft(kind, head, longer);
    }

    /**
     * Writes this as a kept step.
     *
     * @param start the offset within the strategy at which {@code out} began
     * @param offsets where lemmas have been written. Those that this writes for the first time are kept, and added
     * @return false if it refers to a lemma that has not been written
     */
    boolean write(ByteArrayOutputStream out, long start, Map<Lemma, Long> offsets) {
        return write(out, start, offsets, true);
    }

    private boolean write(ByteArrayOutputStream out, long start, Map<Lemma, Long> offsets, boolean kept) {
        long offset = start + out.size();
        ProofFiles.write(out, head + (kept ? 1 : 0));
        for (Part part : parts) {
            Long earlier = offsets.get(part.lemma);
            if (part.use == Use.NUMBER) {
                ProofFiles.write(out, part.number);
            } else if (part.use == Use.STEP) {
                long inner = start + out.size();
                boolean refers = earlier != null && part.lemma.size > MAX_REPEATED_BYTES;
                Draft step = refers ? of(Walk.Kind.SAME).distanceTo(part.lemma).numbers(0) : part.lemma.draft;
                if (!step.write(out, start, offsets, earlier == null)) {
                    return false;
                }
                offsets.putIfAbsent(part.lemma, inner);
            } else if (earlier == null) {
                return false;
            } else {
                ProofFiles.write(out, part.use == Use.DISTANCE ? offset - earlier : earlier);
            }
        }
        return true;
    }

    @Override
    public String toString() {
        StringJoiner words = new StringJoiner(" ");
        words.add(kind == Walk.Kind.MOVE ? "m" + (head - ProofFiles.move(0)) / 2 : kind.name());
        for (Part part : parts) {
            words.add(
                    switch (part.use) {
                        case NUMBER -> String.valueOf(part.number);
                        case STEP -> "(" + part.lemma.draft + ")";
                        case DISTANCE, OFFSET -> "[" + part.lemma.position + ": " + part.lemma.draft + "]";
                    });
        }
        return words.toString();
    }
}
