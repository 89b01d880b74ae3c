package dev.inarow.agent;

import dev.inarow.game.Cell;
import dev.inarow.input.InputException;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The moves that an agent might choose in one position, and how likely each is. */
final class Policy {
    static final Policy UNKNOWN = uniform(List.of());

    private final List<Cell> moves;

    /** In the order of the moves, or null if each is as likely as the next. */
    private final double @Nullable [] probabilities;

    private Policy(List<Cell> moves, double @Nullable [] probabilities) {
        this.moves = moves;
        this.probabilities = probabilities;
    }

    static Policy uniform(List<Cell> moves) {
        return new Policy(moves, null);
    }

    static Policy weighted(Map<Cell, Double> weights) {
        weights.forEach((move, weight) -> {
            if (!(weight >= 0 && Double.isFinite(weight))) {
                throw new InputException(
                        "The probability of " + move + " must be a finite number from 0, not " + weight + ".");
            }
        });
        // Sorted, so that a seed draws the same move whatever the order of the map.
        List<Cell> moves = weights.entrySet().stream()
                .filter(entry -> entry.getValue() > 0)
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparingInt(Cell::index))
                .toList();
        double total = moves.stream().mapToDouble(weights::get).sum();
        if (!(total > 0 && Double.isFinite(total))) {
            throw new InputException("The probabilities must add up to a finite number above 0.");
        }
        return new Policy(
                moves,
                moves.stream()
                        .mapToDouble(weights::get)
                        .map(weight -> weight / total)
                        .toArray());
    }

    List<Cell> moves() {
        return moves;
    }

    Map<Cell, Double> probabilities() {
        Map<Cell, Double> all = new LinkedHashMap<>();
        for (int place = 0; place < moves.size(); place++) {
            all.put(moves.get(place), probabilityAt(place));
        }
        return Collections.unmodifiableMap(all);
    }

    Cell draw(RandomGenerator random) {
        int place = 0;
        // The last move also takes whatever rounding has left over.
        for (double rest = random.nextDouble(); place < moves.size() - 1 && rest >= probabilityAt(place); place++) {
            rest -= probabilityAt(place);
        }
        return moves.get(place);
    }

    private double probabilityAt(int place) {
        return probabilities == null ? 1.0 / moves.size() : probabilities[place];
    }
}
