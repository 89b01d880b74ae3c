package dev.inarow.internal.tuning.loop;

import dev.inarow.internal.arena.match.Pentanomial;
import dev.inarow.internal.tuning.fitting.Losses;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.time.Duration;

/**
 * What one round did.
 *
 * @param games those of self-play and those of the gate
 * @param examples the positions in them that are learned from
 * @param losses of the candidate on the round's self-play, before it had learned from that
 * @param gateScore the candidate's share of the points against the best network
 * @param isPromoted whether the candidate became the best
 */
public record RoundSummary(
        int number,
        int games,
        long examples,
        Duration time,
        Losses losses,
        int gateGames,
        double gateScore,
        boolean isPromoted) {
    /** Returns the lead that the gate's score implies. Half a drawn game more on each side keeps it finite. */
    public double gateElo() {
        return Pentanomial.elo((gateScore * gateGames + 0.5) / (gateGames + 1));
    }

    void write(DataOutput out) throws IOException {
        out.writeInt(games);
        out.writeLong(examples);
        out.writeLong(time.toNanos());
        out.writeDouble(losses.valueError());
        out.writeDouble(losses.policyLoss());
        out.writeInt(gateGames);
        out.writeDouble(gateScore);
        out.writeBoolean(isPromoted);
    }

    static RoundSummary read(int number, DataInput in) throws IOException {
        return new RoundSummary(
                number,
                in.readInt(),
                in.readLong(),
                Duration.ofNanos(in.readLong()),
                new Losses(in.readDouble(), in.readDouble()),
                in.readInt(),
                in.readDouble(),
                in.readBoolean());
    }
}
