package dev.inarow.internal.atlas;

import java.util.Arrays;
import java.util.Optional;

/** A plain m,n,k game or cube. A flat board has its longer side first, and a cube in one or two dimensions is flat. */
record BoardShape(int width, int height, int dimensions, int lineLength) {
    /** Takes a spec as {@link dev.inarow.game.Game#spec} spells it. No rule of the atlas holds for one with options. */
    static Optional<BoardShape> of(String spec) {
        if (!spec.matches("(mnk|cube):[0-9,]+")) {
            return Optional.empty();
        }
        int[] sizes = Arrays.stream(spec.split("[:,]", -1))
                .skip(1)
                .mapToInt(Integer::parseInt)
                .toArray();
        return Optional.of(
                spec.startsWith("mnk")
                        ? new BoardShape(Math.max(sizes[0], sizes[1]), Math.min(sizes[0], sizes[1]), 2, sizes[2])
                        : new BoardShape(sizes[0], sizes[1] == 1 ? 1 : sizes[0], Math.max(2, sizes[1]), sizes[0]));
    }

    /** Tells whether this board can be laid inside the other so that each of its lines holds one of the other's. */
    boolean liesWithin(BoardShape other) {
        return width <= other.width
                && height <= other.height
                && dimensions <= other.dimensions
                && lineLength >= other.lineLength;
    }

    boolean isCube() {
        return width == height && width == lineLength;
    }
}
