package dev.inarow.internal.census;

import dev.inarow.game.Status;
import java.io.Serializable;
import java.util.List;

/** The counts of positions, split by their status. */
public record StatusCounts(Count pending, Count x, Count o, Count draw) implements Serializable {
    public static final StatusCounts NONE = new StatusCounts(Count.NONE, Count.NONE, Count.NONE, Count.NONE);

    public StatusCounts plus(StatusCounts other) {
        return new StatusCounts(pending.plus(other.pending), x.plus(other.x), o.plus(other.o), draw.plus(other.draw));
    }

    /** Lists X's wins, O's wins and the draws. */
    public List<Count> finished() {
        return List.of(x, o, draw);
    }

    public Count of(Status status) {
        return switch (status) {
            case PENDING -> pending;
            case X_WINS -> x;
            case O_WINS -> o;
            case DRAW -> draw;
        };
    }

    public long positions() {
        return pending.positions() + x.positions() + o.positions() + draw.positions();
    }

    public long distinct() {
        return pending.distinct() + x.distinct() + o.distinct() + draw.distinct();
    }
}
