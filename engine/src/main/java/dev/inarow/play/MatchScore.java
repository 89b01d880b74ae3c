package dev.inarow.play;

import dev.inarow.internal.arena.match.Pentanomial;
import java.util.List;

/**
 * One player's games against one opponent or several. The counts are exact. The intervals are 95% ones, and take the
 * two games on an opening as one observation. Immutable.
 *
 * <pre>{@code double lead = result.standings().get(0).scoreAgainst(1).elo();}</pre>
 */
public final class MatchScore {
    private final Pentanomial counts;

    MatchScore(Pentanomial live) {
        counts = Pentanomial.sum(List.of(live));
    }

    public long wins() {
        return counts.wins();
    }

    public long draws() {
        return counts.draws();
    }

    public long losses() {
        return counts.losses();
    }

    public long games() {
        return counts.games();
    }

    /** Returns the share of the points, from 0 to 1; a half before any game. */
    public double share() {
        return counts.share();
    }

    public double shareLow() {
        return counts.interval().low();
    }

    public double shareHigh() {
        return counts.interval().high();
    }

    /** Returns the estimated lead in Elo, which is infinite after only wins or only losses. */
    public double elo() {
        return Pentanomial.elo(share());
    }

    public double eloLow() {
        return Pentanomial.elo(shareLow());
    }

    public double eloHigh() {
        return Pentanomial.elo(shareHigh());
    }

    /** Gives the wins, draws and losses, as in {@code +6 =1 -3}. */
    @Override
    public String toString() {
        return "+" + wins() + " =" + draws() + " -" + losses();
    }
}
