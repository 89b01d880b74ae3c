package dev.inarow.internal.attack;

import dev.inarow.internal.lines.LineState;
import dev.inarow.internal.search.Pulse;
import java.util.Arrays;
import java.util.BitSet;

/** Knows nothing but the {@link Ranking}, and proposes twice as many moves each time. */
public record RankingScout(LineState state) implements Scout {
    private static final int FIRST_WIDTH = 8;

    @Override
    public Proposal propose(BitSet unlisted, int listed, double stake, Pulse pulse) {
        int[] ranked = Ranking.sort(state, unlisted);
        return Proposal.atCost(Arrays.copyOf(ranked, Math.min(ranked.length, Math.max(FIRST_WIDTH, listed))), EASY);
    }
}
