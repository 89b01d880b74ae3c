package dev.inarow.bench;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Seeded random positions that no single move decides. */
final class QuietPositions {
    private QuietPositions() {}

    static List<Position> of(Game game, int count, int empties, long seed) {
        Random random = new Random(seed);
        return Stream.generate(() -> Optional.ofNullable(attempt(game, empties, random)))
                .flatMap(Optional::stream)
                .limit(count)
                .toList();
    }

    /** Plays random moves that give the opponent no win in one, or returns null if it runs out of them. */
    private static @Nullable Position attempt(Game game, int empties, Random random) {
        Position position = game.start();
        while (position.ply() < game.cells().size() - empties) {
            List<Position> quiet = position.legalMoves().stream()
                    .map(position::play)
                    .filter(next -> next.legalMoves().stream()
                            .noneMatch(reply -> next.play(reply).isOver()))
                    .toList();
            if (quiet.isEmpty()) {
                return null;
            }
            position = quiet.get(random.nextInt(quiet.size()));
        }
        return position;
    }
}
