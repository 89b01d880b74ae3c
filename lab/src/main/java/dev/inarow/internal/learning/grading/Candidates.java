package dev.inarow.internal.learning.grading;

import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * The moves that a player might choose in one position.
 *
 * @param probabilities empty if each move is as likely as the next
 */
record Candidates(List<Cell> moves, Map<Cell, Double> probabilities) {
    static Candidates uniform(List<Cell> moves) {
        return new Candidates(moves, Map.of());
    }

    /** Takes an agent that names no candidates to have only the move that it chose. */
    static Candidates of(Choice choice) {
        if (choice.candidates().size() <= 1) {
            return uniform(choice.line().subList(0, 1));
        }
        Map<Cell, Double> given = choice.probabilities();
        Double first = given.get(choice.candidates().get(0));
        boolean allEqual = given.values().stream().allMatch(each -> each.equals(first));
        return new Candidates(choice.candidates(), allEqual ? Map.of() : given);
    }

    boolean isUniform() {
        return probabilities.isEmpty();
    }

    /** Returns the value times the move's probability. */
    double weigh(Cell move, double value) {
        return isUniform() ? value / moves.size() : value * probabilities.getOrDefault(move, 0.0);
    }

    /** Counts this one position. */
    MistakeCount count(Predicate<Cell> isMistake) {
        boolean errs = false;
        double chance = 0;
        for (Cell move : moves) {
            if (isMistake.test(move)) {
                errs = true;
                chance += weigh(move, 1);
            }
        }
        return new MistakeCount(1, errs ? 1 : 0, chance, 0);
    }
}
