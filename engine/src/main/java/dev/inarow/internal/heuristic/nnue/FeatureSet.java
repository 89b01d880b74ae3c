package dev.inarow.internal.heuristic.nnue;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.pvs.SearchPosition;
import java.util.List;
import java.util.function.Function;

/**
 * One engine's network: the layers that turn facts about a position, its <em>features</em>, into a value and a policy.
 * It is also the engine's entry point, since it makes the positions that keep those features up to date.
 */
public interface FeatureSet {
    /** Returns the engine's name, which its weights bear too. */
    String name();

    /** Names the network that ships for these rules. */
    default String bundledNetwork(Rules rules) {
        return name();
    }

    List<Layer> layers();

    /** Rounds the weights into tables that threads can share. The function makes a position for one thread. */
    Function<Rules, SearchPosition> load(NnueWeights weights);
}
