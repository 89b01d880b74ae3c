package dev.inarow.internal.tuning.loop;

import dev.inarow.internal.arena.match.Pentanomial;
import dev.inarow.internal.arena.match.Sprt;
import dev.inarow.internal.tuning.selfplay.GamePair;
import java.util.Optional;
import java.util.function.Consumer;

/** Follows a match between a candidate and the best network, until a sequential test says which is the stronger. */
final class SprtGate implements Consumer<GamePair> {
    /** Small gains add up, so it leans to the candidate, and still stops one that is worse. */
    private static final Sprt TEST = new Sprt(-10, 20);

    final Pentanomial score = new Pentanomial();

    private Optional<Sprt.Verdict> verdict = Optional.empty();

    /** Pairs that were still being played when the test ended do not count. */
    @Override
    public void accept(GamePair pair) {
        if (!hasEnded()) {
            score.addFirst(pair.halfPoints().get(0));
            score.addSecond(pair.halfPoints().get(0), pair.halfPoints().get(1));
            verdict = TEST.verdict(score);
        }
    }

    boolean hasEnded() {
        return verdict.isPresent();
    }

    boolean isPassed() {
        return verdict.equals(Optional.of(Sprt.Verdict.H1));
    }
}
