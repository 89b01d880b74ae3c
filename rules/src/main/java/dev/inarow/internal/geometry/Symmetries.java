package dev.inarow.internal.geometry;

import java.math.BigInteger;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A group of maps from cells to cells, held as generators because a large cube has too many maps to list. */
public final class Symmetries {
    private static final int MAX_STANDARD = 192;

    private final int cells;
    private final List<int[]> generators;

    /**
     * A base of the group: cells whose images tell any two maps apart. Most products of generators turn out to be known
     * already, and the base shows that without a pass over the whole board.
     */
    private final int[] base;

    /** Worked out on request, since it can be the factorial of 65,536. */
    private final Supplier<BigInteger> order;

    /** A map, known by its images of the base. It is an earlier element of the list followed by a generator. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    private record Element(int[] baseImages, int earlier, int generator) {}

    private Symmetries(int cells, List<int[]> generators, int[] base, Supplier<BigInteger> order) {
        this.cells = cells;
        this.generators = List.copyOf(generators);
        this.base = base;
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
        int[] base = edgesFromFirstCell(grid);
        int order = closure(base, generators, Integer.MAX_VALUE).size();
        return new Symmetries(grid.size(), generators, base, () -> BigInteger.valueOf(order));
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
            return new Symmetries(cells, generators, map(cells, cell -> cell), () -> product(1, cells));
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
        return new Symmetries(cells, generators, edgesFromFirstCell(grid), () -> order);
    }

    /** A map that moves each axis as a whole is fixed by what it does to one edge along each. */
    private static int[] edgesFromFirstCell(Grid grid) {
        return IntStream.range(0, grid.axes())
                .flatMap(axis -> IntStream.range(0, grid.extent(axis)).map(step -> step * grid.stride(axis)))
                .toArray();
    }

    public BigInteger order() {
        return order.get();
    }

    public List<int[]> generators() {
        return generators;
    }

    /** Lists the maps behind canonical keys. Books, models and parts of proofs depend on it, so it never changes. */
    public List<int[]> standard() {
        return subgroup(MAX_STANDARD);
    }

    /** Tells whether the {@link #standard} maps are all that there are. */
    public boolean areAllStandard() {
        return areAtMost(MAX_STANDARD);
    }

    /** Tells whether there are at most {@code limit} maps, in a time that grows with the limit and not the order. */
    public boolean areAtMost(int limit) {
        return closure(base, generators, limit).size() <= limit;
    }

    /** Lists, identity first, the maps of a subgroup with at most {@code limit} of them: the whole group if it fits. */
    public List<int[]> subgroup(int limit) {
        List<Element> elements = closure(base, List.of(), limit);
        for (int used = 1; used <= generators.size(); used++) {
            List<Element> larger = closure(base, generators.subList(0, used), limit);
            if (larger.size() > limit) {
                break;
            }
            elements = larger;
        }
        List<int[]> maps = new ArrayList<>(List.of(map(cells, cell -> cell)));
        for (Element element : elements.subList(1, elements.size())) {
            maps.add(apply(generators.get(element.generator()), maps.get(element.earlier())));
        }
        return maps;
    }

    /** Lists the generated group breadth first, from the identity. Stops once it has more than {@code limit} maps. */
    private static List<Element> closure(int[] base, List<int[]> generators, int limit) {
        List<Element> elements = new ArrayList<>(List.of(new Element(base, -1, -1)));
        Set<IntBuffer> seen = new HashSet<>(Set.of(IntBuffer.wrap(base)));
        for (int earlier = 0; earlier < elements.size() && elements.size() <= limit; earlier++) {
            for (int generator = 0; generator < generators.size(); generator++) {
                int[] images =
                        apply(generators.get(generator), elements.get(earlier).baseImages());
                if (seen.add(IntBuffer.wrap(images))) {
                    elements.add(new Element(images, earlier, generator));
                }
            }
        }
        return elements;
    }

    private static int[] apply(int[] map, int[] cells) {
        int[] images = new int[cells.length];
        for (int index = 0; index < cells.length; index++) {
            images[index] = map[cells[index]];
        }
        return images;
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
        int[] images = new int[size];
        Arrays.setAll(images, image);
        return images;
    }

    /** Multiplies by halves, which keeps the factorial of 65,536 quick. */
    private static BigInteger product(int from, int to) {
        int middle = (from + to) / 2;
        return from == to ? BigInteger.valueOf(from) : product(from, middle).multiply(product(middle + 1, to));
    }
}
