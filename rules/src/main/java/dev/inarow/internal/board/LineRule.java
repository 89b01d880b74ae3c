package dev.inarow.internal.board;

import dev.inarow.internal.geometry.Geometry;
import dev.inarow.internal.geometry.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** Says which runs of stones count as a line. It serves whole boards and both levels of Ultimate alike. */
public final class LineRule {
    private final Geometry geometry;
    private final int length;
    private final boolean exact;

    LineRule(Geometry geometry, boolean exact) {
        this.geometry = geometry;
        this.length = geometry.lineLength();
        this.exact = exact;
    }

    public boolean counts(int run) {
        return exact ? run == length : run >= length;
    }

    /** Tells whether a stone of {@code side} on {@code cell} is part of a line. It looks only along that cell's tracks. */
    public boolean completes(byte[] stones, int cell, int side) {
        int end = geometry.firstCrossing(cell + 1);
        for (int crossing = geometry.firstCrossing(cell); crossing < end; crossing++) {
            Track track = geometry.trackAt(crossing);
            if (counts(track.runBefore(stones, cell, side) + 1 + track.runAfter(stones, cell, side))) {
                return true;
            }
        }
        return false;
    }

    /** Lists the whole runs through the stone on {@code cell} that count as lines. */
    public List<Track> runsThrough(byte[] stones, int cell) {
        List<Track> runs = new ArrayList<>();
        for (int crossing = geometry.firstCrossing(cell); crossing < geometry.firstCrossing(cell + 1); crossing++) {
            Track track = geometry.trackAt(crossing);
            int before = track.runBefore(stones, cell, stones[cell]);
            int run = before + 1 + track.runAfter(stones, cell, stones[cell]);
            if (counts(run)) {
                runs.add(track.part(cell - before * track.step(), run));
            }
        }
        return runs;
    }

    /** Lists all the whole runs that count as lines. */
    public List<Track> runs(byte[] stones) {
        List<Track> runs = new ArrayList<>();
        for (int t = 0; t < geometry.trackCount(); t++) {
            Track track = geometry.track(t);
            for (int offset = 0; offset < track.length(); ) {
                int cell = track.cell(offset);
                int run = 1 + track.runAfter(stones, cell, stones[cell]);
                if (stones[cell] != Board.EMPTY && counts(run)) {
                    runs.add(track.part(cell, run));
                }
                offset += run;
            }
        }
        return runs;
    }

    /**
     * Returns the side that has a line among these set-up stones, or {@link Board#EMPTY}.
     *
     * @throws dev.inarow.input.InputException if both have; it calls a line {@code noun}, and its cells by {@code names}
     */
    int ownerOfLines(byte[] stones, IntFunction<String> names, String noun) {
        Map<Integer, String> firstLines = new TreeMap<>();
        for (Track run : runs(stones)) {
            firstLines.computeIfAbsent(
                    (int) stones[run.first()],
                    side -> Board.sideName(side) + " from " + names.apply(run.first()) + " to "
                            + names.apply(run.last()));
        }
        if (firstLines.size() > 1) {
            throw Start.refusal("both sides have " + noun + ", " + String.join(" and ", firstLines.values())
                    + ", and nothing tells which came first");
        }
        return firstLines.keySet().stream().findFirst().orElse(Board.EMPTY);
    }

    /** Tells whether {@code side} has a line free of other stones that lacks at most {@code moves} of its own. */
    boolean canFill(byte[] stones, int side, int moves) {
        for (int t = 0; t < geometry.trackCount(); t++) {
            Track track = geometry.track(t);
            int unblocked = 0;
            int own = 0;
            for (int offset = 0; offset < track.length(); offset++) {
                int stone = stones[track.cell(offset)];
                if (stone != side && stone != Board.EMPTY) {
                    unblocked = 0;
                    own = 0;
                    continue;
                }
                own += stone == side ? 1 : 0;
                if (++unblocked > length && stones[track.cell(offset - length)] == side) {
                    own--;
                }
                if (unblocked >= length && length - own <= moves && !overruns(stones, track, offset, side)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Under the exact rule, a window with an own stone beside it can only become too long a run. */
    private boolean overruns(byte[] stones, Track track, int lastOffset, int side) {
        return exact
                && (track.runAfter(stones, track.cell(lastOffset), side) > 0
                        || track.runBefore(stones, track.cell(lastOffset - length + 1), side) > 0);
    }
}
