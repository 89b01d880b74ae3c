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
public record Grade(
        boolean exact,
        List<SideGrade> sides,
        Mistakes mistakes,
        Optional<Mistakes> reachable,
        Map<String, Match.Result> matches) {
    /** Is false only in an exact grade. A side alone may be known to be safe in any. */
    public Optional<Boolean> exploitable() {
        if (sides.stream().anyMatch(side -> side.exploit().isPresent())) {
            return Optional.of(true);
        }
        return exact && sides.stream().allMatch(side -> side.exploitable().isPresent())
                ? Optional.of(false)
                : Optional.empty();
    }
}
