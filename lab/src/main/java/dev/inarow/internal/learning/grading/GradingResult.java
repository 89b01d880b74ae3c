package dev.inarow.internal.learning.grading;

import dev.inarow.play.Match;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How good an agent is.
 *
 * @param exact whether every position was tried, with every move that the agent might choose
 * @param sides as X and as O
 * @param reachable over the positions that the agent's own play can reach, where the game was enumerated
 * @param matches by opponent
 */
public record GradingResult(
        boolean exact,
        List<SideResult> sides,
        MistakeCount mistakes,
        Optional<MistakeCount> reachable,
        Map<String, Match.Result> matches) {
    public static GradingResult ofMistakesAlone(MistakeCount mistakes) {
        return new GradingResult(
                false, List.of(SideResult.unknown(), SideResult.unknown()), mistakes, Optional.empty(), Map.of());
    }

    /** Returns true if an exploit was found, false if the grade is exact and there is none, and else nothing. */
    public Optional<Boolean> exploitable() {
        if (sides.stream().anyMatch(side -> side.exploit().isPresent())) {
            return Optional.of(true);
        }
        return exact && sides.stream().allMatch(side -> side.exploitable().isPresent())
                ? Optional.of(false)
                : Optional.empty();
    }
}
