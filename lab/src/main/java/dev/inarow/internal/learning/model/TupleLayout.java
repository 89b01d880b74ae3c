package dev.inarow.internal.learning.model;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.board.UltimateBoard;
import dev.inarow.internal.geometry.Geometry;
import dev.inarow.internal.geometry.Grid;
import dev.inarow.internal.geometry.Symmetries;
import dev.inarow.internal.geometry.Track;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Chooses a game's tuples. Those of one <em>group</em> share their weights, as they are images of each other under a
 * symmetry or a shift. A model's file lists its own tuples, so this choice is free to change.
 */
final class TupleLayout {
    private static final int MAX_TUPLE_LENGTH = 9;
    private static final int MAX_CROSSINGS = 2000;

    // Thill and Konen's density for Connect Four: 70 tuples and their mirror images, for 42 cells.
    private static final double WALKS_PER_CELL = 140 / 42.0;

    private final Rules rules;
    private final Grid grid;
    private final List<List<int[]>> groups = new ArrayList<>();

    private TupleLayout(Rules rules) {
        this.rules = rules;
        grid = rules.grid();
    }

    /** {@code walkLength} is for the games that take random tuples. */
    static List<List<int[]>> of(Rules rules, int walkLength) {
        TupleLayout layout = new TupleLayout(rules);
        int cells = rules.grid().size();
        if (rules.newBoard() instanceof UltimateBoard board) {
            layout.addBoards(board);
        } else if (!rules.isCube() && !rules.hasSmallBoards() && cells <= (rules.hasGravity() ? 100 : 30)) {
            layout.addWalks(Math.min(walkLength, cells));
        } else {
            layout.addLines();
        }
        return layout.groups;
    }

    /** Adds random walks over neighbouring cells. On a small board a pattern's place matters, so only symmetry shares. */
    private void addWalks(int length) {
        List<int[]> symmetries = rules.symmetries().subgroup(8);
        Random random = new Random(1);
        for (int made = 0; made < Math.round(WALKS_PER_CELL * grid.size()); made += symmetries.size()) {
            Set<Integer> walk = new LinkedHashSet<>();
            for (int cell = random.nextInt(grid.size()); walk.size() < length; ) {
                walk.add(cell);
                int next = grid.cellAt(
                        grid.coordinate(cell, 0) + random.nextInt(3) - 1,
                        grid.coordinate(cell, 1) + random.nextInt(3) - 1);
                cell = next < 0 ? cell : next;
            }
            groups.add(symmetries.stream()
                    .map(image -> walk.stream().mapToInt(cell -> image[cell]).toArray())
                    .toList());
        }
    }

    /** Adds runs along the lines, which share their weights over the board, and each cell alone, to value its place. */
    private void addLines() {
        Geometry geometry = rules.geometry();
        Map<Integer, List<int[]>> byLength = new TreeMap<>();
        for (int t = 0; t < geometry.trackCount(); t++) {
            Track track = geometry.track(t);
            int length = Math.min(Math.min(MAX_TUPLE_LENGTH, geometry.lineLength() + 1), track.length());
            for (int start = 0; start + length <= track.length(); start++) {
                byLength.computeIfAbsent(length, any -> new ArrayList<>())
                        .add(cellsOf(track.part(track.cell(start), length)));
            }
        }
        groups.addAll(byLength.values());
        IntStream.range(0, grid.size()).forEach(cell -> groups.add(List.of(new int[] {cell})));
        List<int[]> meetings = rules.isCube() ? crossings(geometry) : squares();
        if (!meetings.isEmpty()) {
            groups.add(meetings);
        }
    }

    private List<int[]> squares() {
        return IntStream.range(0, grid.size())
                .filter(cell ->
                        grid.coordinate(cell, 0) + 2 < grid.columns() && grid.coordinate(cell, 1) + 2 < grid.rows())
                .mapToObj(this::squareAt)
                .toList();
    }

    private int[] squareAt(int corner) {
        int[] cells = new int[9];
        Arrays.setAll(cells, place -> corner + place / 3 * grid.columns() + place % 3);
        return cells;
    }

    /** Every two lines that meet, for that is where double threats are made; none if there are too many. */
    private List<int[]> crossings(Geometry geometry) {
        List<int[]> pairs = new ArrayList<>();
        for (int cell = 0; cell < grid.size() && 2 * geometry.lineLength() - 1 <= MAX_TUPLE_LENGTH; cell++) {
            for (int first = geometry.firstCrossing(cell); first < geometry.firstCrossing(cell + 1); first++) {
                for (int second = geometry.firstCrossing(cell); second < first; second++) {
                    pairs.add(Stream.of(
                                    new int[] {cell},
                                    cellsOf(geometry.trackAt(first)),
                                    cellsOf(geometry.trackAt(second)))
                            .flatMapToInt(Arrays::stream)
                            .distinct()
                            .toArray());
                    if (pairs.size() > MAX_CROSSINGS) {
                        return List.of();
                    }
                }
            }
        }
        return pairs;
    }

    /** Adds Ultimate's board of boards and each small board: whole if they are small, and else line by line. */
    private void addBoards(UltimateBoard board) {
        TupleInputs inputs = new TupleInputs(rules);
        Geometry small = rules.geometry();
        int spots = small.grid().size();
        List<int[]> symmetries = Symmetries.ofRectangle(small.grid(), false).subgroup(8);
        List<int[]> parts = spots <= MAX_TUPLE_LENGTH
                ? List.of(IntStream.range(0, spots).toArray())
                : IntStream.range(0, small.lineCount())
                        .mapToObj(line -> Arrays.stream(cellsOf(small.line(line)))
                                .limit(MAX_TUPLE_LENGTH - 3)
                                .toArray())
                        .toList();
        for (int[] part : parts) {
            groups.add(symmetries.stream()
                    .map(image -> Arrays.stream(part)
                            .map(spot -> inputs.winnerInput(image[spot]))
                            .toArray())
                    .toList());
            // Each board, and whether the mover may use it. One group serves a board and its symmetric images.
            for (int place = 0; place < spots; place++) {
                int own = place;
                if (symmetries.stream().allMatch(image -> image[own] >= own)) {
                    groups.add(symmetries.stream()
                            .map(image -> IntStream.concat(
                                            Arrays.stream(part).map(spot -> board.cellOf(image[own], image[spot])),
                                            IntStream.of(inputs.playableInput(image[own])))
                                    .toArray())
                            .toList());
                }
            }
        }
    }

    private static int[] cellsOf(Track track) {
        int[] cells = new int[track.length()];
        Arrays.setAll(cells, track::cell);
        return cells;
    }
}
