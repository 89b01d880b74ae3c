package dev.inarow.internal.attack;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.lines.LineState;
import dev.inarow.internal.lines.Zone;
import dev.inarow.internal.search.Pulse;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Proves what a {@link Scout} takes for a pressing win, and works out its zone. There are a great many of these and they
 * need no choices, so they stay out of the {@link WinTable}, and leave only their moves as {@link Hints}.
 */
final class PressingWalk {
    /** The defender's own threats can blow a walk up. One that is longer than this is left to the search. */
    private static final int MOST_POSITIONS = 2000;

    private static final int MOST_BYTES = 1 << 20;

    private final LineState state;
    private final Scout scout;
    private final Hints hints;
    private final ThreatSearch threats;

    /** The zones of this walk's positions with the defender to move, as seen from their least twins. */
    private final Map<Image, Zone> walked = new HashMap<>();

    private final int mostPositions;
    private int attacker;
    private int move;

    PressingWalk(LineState state, Scout scout, Hints hints, ThreatSearch threats) {
        this.state = state;
        this.scout = scout;
        this.hints = hints;
        this.threats = threats;
        mostPositions = Math.min(MOST_POSITIONS, MOST_BYTES / state.table.cells);
    }

    /** Returns the zone of a win for the side to move, or null if it found none. */
    @Nullable
    Zone find(Pulse pulse) {
        attacker = state.toMove();
        try {
            return attack(pulse);
        } finally {
            walked.clear();
        }
    }

    int firstMove() {
        return move;
    }

    private @Nullable Zone attack(Pulse pulse) {
        if (threats.find(pulse)) {
            move = threats.firstMove();
            return threats.zone();
        }
        Image image = new Image(state, attacker);
        int mustBlock = state.winningCell(Board.opponent(attacker));
        int cell = mustBlock != Board.NONE ? mustBlock : hints.pressingMove(image);
        cell = cell != Board.NONE && state.isEmpty(cell) ? cell : scout.pressingWin(pulse);
        if (cell == Board.NONE) {
            return null;
        }
        int mark = state.mark();
        state.play(cell);
        Zone zone = defend(pulse);
        state.undoTo(mark);
        if (zone == null) {
            return null;
        }
        hints.put(image, cell, true);
        move = cell;
        return zone.limit(cell, 1);
    }

    private @Nullable Zone attackAfter(int reply, Pulse pulse) {
        int mark = state.mark();
        state.play(reply);
        Zone zone = attack(pulse);
        state.undoTo(mark);
        return zone;
    }

    private @Nullable Zone defend(Pulse pulse) {
        if (state.winningCell(Board.opponent(attacker)) != Board.NONE || walked.size() == mostPositions) {
            return null;
        }
        int threat = state.winningCell(attacker);
        if (threat != Board.NONE) {
            Zone zone = attackAfter(threat, pulse);
            return zone == null ? null : zone.include(Zone.ofWin(state, attacker, threat), true);
        }
        Image image = new Image(state, attacker);
        Zone known = walked.get(image);
        if (known != null) {
            return known.mapped(image.symmetry.back);
        }
        Zone zone = answerAll(pulse);
        if (zone != null && walked.size() < mostPositions) {
            walked.put(image, zone.mapped(image.symmetry.forth));
        }
        return zone;
    }

    private @Nullable Zone answerAll(Pulse pulse) {
        int mark = state.mark();
        state.play(LineState.PASS);
        Zone afterPass = threats.find(pulse) ? threats.zone() : null;
        state.undoTo(mark);
        if (afterPass == null) {
            return null;
        }
        Zone zone = new Zone(state.table.cells);
        BitSet open = state.liveCells();
        zone.includeBranch(afterPass, open);
        for (int reply : Ranking.sort(state, open)) {
            if (open.get(reply)) {
                open.clear(reply);
                Zone branch = attackAfter(reply, pulse);
                if (branch == null) {
                    return null;
                }
                zone.includeLaterBranch(branch, open);
            }
        }
        return zone;
    }
}
