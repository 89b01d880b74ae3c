package dev.inarow.internal.tuning.loop;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.agents.FeatureSets;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.heuristic.nnue.FeatureSet;
import java.util.List;

/**
 * The settings of a run. All may differ when it is resumed.
 *
 * @param games one engine's, which are played in turn
 * @param gamesPerRound of self-play; the gate plays up to half as many again
 * @param nodes for each move
 */
public record TuningPlan(List<Game> games, long gamesPerRound, long nodes, long seed, int threads) {
    private static final int MIN_GAMES = 20;
    private static final int MAX_GAMES = 200_000;
    private static final int MIN_NODES = 10;
    private static final int MAX_NODES = 1_000_000_000;

    public TuningPlan {
        if (games.stream().map(game -> featureSetOf(game).name()).distinct().count() != 1) {
            throw new InputException("Name games of one engine. Five in a row, Connect6 and Ultimate are tuned apart.");
        }
        if (gamesPerRound < MIN_GAMES || gamesPerRound > MAX_GAMES) {
            throw new InputException("A round must have from 20 to 200,000 games, not " + gamesPerRound + ".");
        }
        if (nodes < MIN_NODES || nodes > MAX_NODES) {
            throw new InputException("A move must have from 10 to 1,000,000,000 nodes, not " + nodes + ".");
        }
    }

    public FeatureSet featureSet() {
        return featureSetOf(games.get(0));
    }

    private static FeatureSet featureSetOf(Game game) {
        return FeatureSets.require(Bridge.rulesOf(game));
    }
}
