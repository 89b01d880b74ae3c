package dev.inarow.internal.geometry;

import java.math.BigInteger;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A group of maps from cells to cells, held as generators because a large cube has too many maps to list. */
public final class Symmetries {
    private static final int MAX_STANDARD = 192;

    private final int cells;
    private final List<int[]> generators;
    private final BigInteger order;

    private Symmetries(int cells, List<int[]> generators, BigInteger order) {
        this.cells = cells;
        this.generators = List.copyOf(generators);
        this.order = order;
    }

    /** Rotations and reflections; only the mirror if the board must stay {@code upright}. */
    public static Symmetries ofRectangle(Grid grid, boolean upright) {
        List<int[]> generators = new ArrayList<>(List.of(flip(grid, 0)));
        if (!upright) {
            generators.add(flip(grid, 1));
            if (grid.columns() == grid.rows()) {
                generators.add(swapAxes(grid, 0, 1));
            }
        }
        int order = closure(grid.size(), generators, Integer.MAX_VALUE).size();
        return new Symmetries(grid.size(), generators, BigInteger.valueOf(order));
    }

    /** Every map of a cube that takes lines to lines. */
    public static Symmetries ofCube(Grid grid, int dimensions) {
        int side = grid.columns();
        int cells = grid.size();
        List<int[]> generators = new ArrayList<>(List.of(flip(grid, 0)));
        for (int axis = 1; axis < dimensions; axis++) {
            generators.add(swapAxes(grid, axis - 1, axis));
        }
        if (side == 2 || dimensions == 1) {
            // Any two cells are a line, or all of them are: every shuffle keeps the lines.
            generators.add(map(cells, cell -> cell < 2 ? 1 - cell : cell));
            generators.add(map(cells, cell -> (cell + 1) % cells));
            return new Symmetries(cells, generators, product(1, cells));
        }
        // Relabelling the coordinates of all axes alike keeps lines, so long as opposite ones stay opposite.
        int half = side / 2;
        generators.add(relabel(grid, low -> low == 0 ? side - 1 : low));
        if (half > 1) {
            generators.add(relabel(grid, low -> low < 2 ? 1 - low : low));
            generators.add(relabel(grid, low -> (low + 1) % half));
        }
        // Rigid motions times relabellings, halved because reversing every axis is both.
        BigInteger order = product(1, dimensions).multiply(product(1, half)).shiftLeft(dimensions + half - 1);
        return new Symmetries(cells, generators, order);
    }

    public BigInteger order() {
        return order;
    }

    public List<int[]> generators() {
        return generators;
    }

    /** Lists the maps that positions are folded by. Books, models and parts of proofs depend on it, so it never changes. */
    public List<int[]> standard() {
        return subgroup(MAX_STANDARD);
    }

    /** Tells whether the {@link #standard} maps are all that there are. */
    public boolean areAllStandard() {
        return order().compareTo(BigInteger.valueOf(MAX_STANDARD)) <= 0;
    }

    /** Lists, identity first, the maps of a subgroup with at most {@code limit} of them: the whole group if it fits. */
    public List<int[]> subgroup(int limit) {
        List<int[]> maps = closure(cells, List.of(), limit);
        for (int used = 1; used <= generators.size(); used++) {
            List<int[]> larger = closure(cells, generators.subList(0, used), limit);
            if (larger.size() > limit) {
                break;
            }
            maps = larger;
        }
        return maps;
    }

    /** Stops as soon as there are more than {@code limit} maps. */
    private static List<int[]> closure(int cells, List<int[]> generators, int limit) {
        List<int[]> maps = new ArrayList<>(List.of(map(cells, cell -> cell)));
        Set<IntBuffer> seen = new HashSet<>(Set.of(IntBuffer.wrap(maps.get(0))));
        for (int next = 0; next < maps.size() && maps.size() <= limit; next++) {
            int[] known = maps.get(next);
            for (int[] generator : generators) {
                int[] composed = map(cells, cell -> generator[known[cell]]);
                if (seen.add(IntBuffer.wrap(composed))) {
                    maps.add(composed);
                }
            }
        }
        return maps;
    }

    private static int[] flip(Grid grid, int axis) {
        int last = grid.extent(axis) - 1;
        return map(grid.size(), cell -> cell + (last - 2 * grid.coordinate(cell, axis)) * grid.stride(axis));
    }

    private static int[] swapAxes(Grid grid, int a, int b) {
        int strideGap = grid.stride(a) - grid.stride(b);
        return map(grid.size(), cell -> cell + (grid.coordinate(cell, b) - grid.coordinate(cell, a)) * strideGap);
    }

    /** Maps the lower half of each axis by {@code lowerHalf}, and the upper half as its mirror image. */
    private static int[] relabel(Grid grid, IntUnaryOperator lowerHalf) {
        int last = grid.columns() - 1;
        int[] label = map(last + 1, at -> at);
        for (int low = 0; 2 * low < last; low++) {
            label[low] = lowerHalf.applyAsInt(low);
            label[last - low] = last - label[low];
        }
        return map(grid.size(), cell -> {
            int image = 0;
            for (int axis = 0; axis < grid.axes(); axis++) {
                image += label[grid.coordinate(cell, axis)] * grid.stride(axis);
            }
            return image;
        });
    }

    private static int[] map(int size, IntUnaryOperator image) {
        return IntStream.range(0, size).map(image).toArray();
    }

    /** Multiplies by halves, which keeps the factorial of 65,536 quick. */
    public static BigInteger product(int from, int to) {
        int middle = (from + to) / 2;
        return from == to ? BigInteger.valueOf(from) : product(from, middle).multiply(product(middle + 1, to));
    }
}
