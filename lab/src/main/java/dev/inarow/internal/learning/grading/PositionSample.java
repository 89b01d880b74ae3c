package dev.inarow.internal.learning.grading;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Positions to grade on: one from each of some random games, if the solver decides it. The sample grows on demand, and
 * after a meter has stopped it, it goes on with the same positions.
 */
final class PositionSample {
    private static final int MAX_PLIES = 120;
    private static final int TRIES_PER_POSITION = 4;

    private final Position start;
    private final MoveGrader moveGrader;
    private final int maxSize;
    private final SplittableRandom random;
    private final List<Position> positions = new ArrayList<>();
    private final Set<Position> seen = new HashSet<>();
    private int tries;

    /** The position that the solver was working on when it was stopped. */
    private @Nullable Position pending;

    PositionSample(Game game, MoveGrader moveGrader, int maxSize, long seed) {
        this.moveGrader = moveGrader;
        this.maxSize = maxSize;
        start = game.start();
        random = new SplittableRandom(seed);
    }

    /** Returns nothing past the end. The sample is smaller than its maximum if too few positions get decided. */
    Optional<Position> get(int index, BudgetMeter meter) {
        while (positions.size() <= index && positions.size() < maxSize && tries < TRIES_PER_POSITION * maxSize) {
            meter.note("labelling position " + (positions.size() + 1) + " of " + maxSize);
            pending = pending == null ? fromRandomGame() : pending;
            if (moveGrader.resultOf(pending, meter).isPresent() && seen.add(pending)) {
                positions.add(pending);
            }
            pending = null;
            tries++;
        }
        return index < positions.size() ? Optional.of(positions.get(index)) : Optional.empty();
    }

    List<Position> all(BudgetMeter meter) {
        get(maxSize, meter);
        return List.copyOf(positions);
    }

    private Position fromRandomGame() {
        List<Position> played = new ArrayList<>();
        for (Position position = start; !position.isOver() && position.ply() < MAX_PLIES; ) {
            played.add(position);
            List<Cell> legal = position.legalMoves();
            position = position.play(legal.get(random.nextInt(legal.size())));
        }
        return played.get(random.nextInt(played.size()));
    }
}
