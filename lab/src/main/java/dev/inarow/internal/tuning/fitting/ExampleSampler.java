package dev.inarow.internal.tuning.fitting;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import dev.inarow.internal.heuristic.pvs.SearchPosition;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.tuning.selfplay.SelfPlayGame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;

/**
 * Draws examples from games, and adds up their gradient. Replaying a game costs little beside the network, so examples
 * are never stored. For one thread.
 */
final class ExampleSampler {
    /** The positions of a game share its luck, so only one in so many is taken each time. */
    private static final int POSITIONS_PER_EXAMPLE = 5;

    private static final int MAX_SYMMETRIES = 8;

    private record Replayer(SearchPosition position, List<int[]> symmetries) {}

    final NnueWeights gradient;
    final Objective objective;

    private final Function<Rules, SearchPosition> newPosition;
    private final SplittableRandom random;
    private final Map<String, Replayer> replayers = new HashMap<>();

    ExampleSampler(FeatureSet featureSet, NnueWeights weights, SplittableRandom random) {
        this.random = random;
        gradient = NnueWeights.zero(featureSet);
        objective = new Objective(featureSet, weights, gradient);
        newPosition = featureSet.load(gradient);
    }

    /** Adds about so many examples. The games must have some. */
    void sample(List<SelfPlayGame> games, int examples) {
        for (int added = 0; added < examples; ) {
            added += sample(games.get(random.nextInt(games.size())));
        }
    }

    /** The game is turned by a random symmetry, as not all features are blind to those. */
    private int sample(SelfPlayGame game) {
        Replayer replayer = replayers.computeIfAbsent(game.spec(), this::newReplayer);
        SearchPosition position = replayer.position();
        int[] image =
                replayer.symmetries().get(random.nextInt(replayer.symmetries().size()));
        position.setUp(MoveSequence.EMPTY_BOARD);
        int added = 0;
        for (int ply = 0; ply < game.moves().length; ply++) {
            if (game.isExample(ply) && random.nextInt(POSITIONS_PER_EXAMPLE) == 0) {
                int best = game.bestMoves()[ply];
                objective.add(position, game.targets()[ply], best == Board.NONE ? best : image[best]);
                added++;
            }
            position.play(image[game.moves()[ply]]);
        }
        return added;
    }

    private Replayer newReplayer(String spec) {
        Rules rules = SpecReader.read(spec);
        return new Replayer(newPosition.apply(rules), rules.symmetries().subgroup(MAX_SYMMETRIES));
    }
}
