package dev.inarow.internal.solver.prover.attack;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.solver.prover.lines.LineState;
import dev.inarow.internal.solver.prover.lines.Zone;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Proves what a {@link MoveProposer} takes for a pressing win, and works out its zone. There are a great many of these and they
 * need no choices, so they stay out of the {@link DfpnTable}, and leave only their moves as {@link WinningMoveCache}.
 */
final class VctProver {
    /** The defender's own threats can blow a walk up. One that is longer than this is left to the search. */
    private static final int MAX_POSITIONS = 2000;

    private static final int MAX_BYTES = 1 << 20;

    private final LineState state;
    private final MoveProposer scout;
    private final WinningMoveCache hints;
    private final VcfSearch threats;

    /** The zones of this walk's positions with the defender to move, as seen from their least twins. */
    private final Map<CanonicalKey, Zone> walked = new HashMap<>();

    private final int mostPositions;
    private int attacker;
    private int move;

    VctProver(LineState state, MoveProposer scout, WinningMoveCache hints, VcfSearch threats) {
        this.state = state;
        this.scout = scout;
        this.hints = hints;
        this.threats = threats;
        mostPositions = Math.min(MAX_POSITIONS, MAX_BYTES / state.table.cells);
    }

    /** Returns the zone of a win for the side to move, or null if it found none. */
    @Nullable
    Zone find(NodeCounter pulse) {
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

    private @Nullable Zone attack(NodeCounter pulse) {
        if (threats.find(pulse)) {
            move = threats.firstMove();
            return threats.zone();
        }
        CanonicalKey image = new CanonicalKey(state, attacker);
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

    private @Nullable Zone attackAfter(int reply, NodeCounter pulse) {
        int mark = state.mark();
        state.play(reply);
        Zone zone = attack(pulse);
        state.undoTo(mark);
        return zone;
    }

    private @Nullable Zone defend(NodeCounter pulse) {
        if (state.winningCell(Board.opponent(attacker)) != Board.NONE || walked.size() == mostPositions) {
            return null;
        }
        int threat = state.winningCell(attacker);
        if (threat != Board.NONE) {
            Zone zone = attackAfter(threat, pulse);
            return zone == null ? null : zone.include(Zone.ofWin(state, attacker, threat), true);
        }
        CanonicalKey image = new CanonicalKey(state, attacker);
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

    private @Nullable Zone answerAll(NodeCounter pulse) {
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
        for (int reply : MoveRanking.sort(state, open)) {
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
