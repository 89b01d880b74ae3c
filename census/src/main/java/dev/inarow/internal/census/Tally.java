package dev.inarow.internal.census;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/** Positions by how the game stands in them. */
public record Tally(Count pending, Count x, Count o, Count draw) implements Serializable {
    public static final Tally NONE = new Tally(Count.NONE, Count.NONE, Count.NONE, Count.NONE);

    public Tally plus(Tally other) {
        return new Tally(pending.plus(other.pending), x.plus(other.x), o.plus(other.o), draw.plus(other.draw));
    }

    /** Lists X's wins, O's wins and the draws. */
    public List<Count> finished() {
        return List.of(x, o, draw);
    }

    public Count all() {
        return Stream.of(x, o, draw).reduce(pending, Count::plus);
    }
}
