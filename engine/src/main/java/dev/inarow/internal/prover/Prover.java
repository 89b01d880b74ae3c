package dev.inarow.internal.prover;

import dev.inarow.internal.attack.Hints;
import dev.inarow.internal.attack.Ranking;
import dev.inarow.internal.attack.Scout;
import dev.inarow.internal.attack.ThreatSearch;
import dev.inarow.internal.attack.WinSearch;
import dev.inarow.internal.attack.WinTable;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.hold.HoldSearch;
import dev.inarow.internal.hold.HoldTable;
import dev.inarow.internal.lines.Finding;
import dev.inarow.internal.lines.LineState;
import dev.inarow.internal.pairing.PairingSearch;
import dev.inarow.internal.search.Claims;
import dev.inarow.internal.search.Pulse;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One thread's means of deciding whether a side can win the position of a {@link LineState}. A win and a defence call
 * for different searches, and which it is cannot be told beforehand: so they take turns, in slices that double.
 */
public final class Prover {
    private static final int FIRST_SLICE = 64;

    /** Nodes of the {@link WinSearch} are mostly those of threat sequences, and take this much less time. */
    private static final int WIN_NODES_PER_SLICE = 2;

    private static final int NODES_PER_REPAIR = 8;
    private static final int NODES_FOR_BLOCKING = 20_000;

    public final LineState state;
    public final ThreatSearch threats;
    public final Hints hints;

    private final Scout scout;
    private final WinSearch win;
    private final HoldSearch hold;
    private final PairingSearch pairing;

    Prover(LineState state, Scout scout, WinTable wins, HoldTable holds, Claims claims) {
        this.state = state;
        this.scout = scout;
        threats = new ThreatSearch(state);
        hints = wins.hints;
        win = new WinSearch(state, wins, scout);
        hold = new HoldSearch(holds, claims);
        pairing = new PairingSearch(state);
    }

    /** Repeats an attempt with ever larger slices until it succeeds. */
    static <T> T persist(LongFunction<@Nullable T> attempt) {
        for (long slice = FIRST_SLICE; ; slice *= 2) {
            T result = attempt.apply(slice);
            if (result != null) {
                return result;
            }
        }
    }

    public Finding decide(int attacker, Pulse pulse) {
        return persist(slice -> tryToDecide(attacker, slice, pulse));
    }

    @Nullable
    Finding tryToDecide(int attacker, long slice, Pulse pulse) {
        if (!isSmall(attacker)) {
            double chance = chanceOf(attacker);
            Finding paired = pairing.find(attacker, (long) (slice * 3 * (1 - chance) / NODES_PER_REPAIR), pulse);
            return paired != null ? paired : tryToWin(attacker, (long) (slice * 1.5 * chance), pulse);
        }
        Finding won = tryToWin(attacker, slice, pulse);
        return won != null ? won : pulse.within(slice, () -> decideSmall(pulse));
    }

    @Nullable
    Finding tryToWin(int attacker, long slice, Pulse pulse) {
        int mark = state.mark();
        try {
            return pulse.within(slice * WIN_NODES_PER_SLICE, () -> win.search(attacker, pulse));
        } finally {
            state.undoTo(mark);
        }
    }

    double chanceOf(int side) {
        return side == state.toMove() ? scout.chanceOfMover() : 1 - scout.chanceOfMover();
    }

    /** Tells whether the {@link HoldSearch} can take the position, and if so gets it ready for the calls below. */
    public boolean isSmall(int attacker) {
        return hold.setUp(state, attacker);
    }

    /** Decides a small position by the one search that takes no notice of stones, only of live lines. */
    public Finding decideSmall(Pulse pulse) {
        return hold.search(false, pulse);
    }

    /** Tells whether a short search shows that a small position is held without the defender's own lines. */
    public boolean isBlocked(Pulse pulse) {
        Finding finding = pulse.within(NODES_FOR_BLOCKING, () -> hold.search(true, pulse));
        return finding != null && !finding.attackerWins();
    }

    /** Returns the pairs that the defence of a small position begins with; often none. */
    public List<Integer> pairsOfSmall() {
        return IntStream.of(hold.pairs()).boxed().toList();
    }

    /** Returns the live cells of a small position, as its search orders them. Nobody may have a win in one. */
    public int[] orderOfSmall() {
        return hold.order();
    }

    /** Returns the move found, or where any will do, a sensible one. */
    public int moveOf(Finding finding) {
        if (finding.move() != Board.NONE) {
            return finding.move();
        }
        int[] ranked = Ranking.sort(state, state.liveCells());
        return ranked.length > 0
                ? ranked[0]
                : IntStream.range(0, state.table.cells)
                        .filter(state::isEmpty)
                        .findFirst()
                        .orElseThrow();
    }
}
