package dev.inarow.internal.tuning.selfplay;

import dev.inarow.game.Game;
import dev.inarow.internal.arena.agents.FeatureSets;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import dev.inarow.internal.heuristic.pvs.SearchPosition;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.tasks.ItemTask;
import dev.inarow.job.Monitor;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Plays a {@link GamePair} for each seed that it is given, in this process or on a cluster. */
public final class SelfPlayTask implements ItemTask<IntFunction<SelfPlay>, Long, GamePair> {
    private static final long serialVersionUID = 1;

    private static final int BEST = 0;
    private static final int CHALLENGER = 1;

    private final String[] specs;
    private final byte[][] networks;
    private final long nodes;

    private SelfPlayTask(List<Game> games, long nodes, NnueWeights... networks) {
        specs = games.stream().map(Game::spec).toArray(String[]::new);
        this.networks = Stream.of(networks).map(NnueWeights::toBytes).toArray(byte[][]::new);
        this.nodes = nodes;
    }

    /** The games are played in turn, by seed. */
    public static SelfPlayTask exploring(List<Game> games, long nodes, NnueWeights best) {
        return new SelfPlayTask(games, nodes, best);
    }

    public static SelfPlayTask contest(List<Game> games, long nodes, NnueWeights best, NnueWeights challenger) {
        return new SelfPlayTask(games, nodes, best, challenger);
    }

    @Override
    public Supplier<IntFunction<SelfPlay>> open() {
        FeatureSet featureSet =
                FeatureSets.of(Bridge.rulesOf(Game.of(specs[0]))).orElseThrow();
        List<Function<Rules, SearchPosition>> loaded = Stream.of(networks)
                .map(bytes -> featureSet.load(NnueWeights.of(featureSet, ByteBuffer.wrap(bytes), featureSet.name())))
                .toList();
        return () -> {
            Map<String, SelfPlay> bySpec = new HashMap<>();
            return index -> bySpec.computeIfAbsent(specs[index], spec -> new SelfPlay(Game.of(spec), loaded, nodes));
        };
    }

    @Override
    public Optional<GamePair> apply(IntFunction<SelfPlay> players, Long seed, BudgetMeter meter) {
        SelfPlay selfPlay = players.apply(Math.floorMod(seed, specs.length));
        SplittableRandom random = new SplittableRandom(seed);
        GamePair pair = networks.length == 1
                ? explore(selfPlay, random, meter.asMonitor())
                : contest(selfPlay, random, meter.asMonitor());
        return meter.isSpent() ? Optional.empty() : Optional.of(pair);
    }

    private static GamePair explore(SelfPlay selfPlay, SplittableRandom random, Monitor monitor) {
        return new GamePair(
                Stream.generate(() -> selfPlay.explore(selfPlay.drawOpening(random), random, monitor)
                                .game())
                        .limit(2)
                        .toList(),
                List.of());
    }

    private static GamePair contest(SelfPlay selfPlay, SplittableRandom random, Monitor monitor) {
        MoveSequence opening = selfPlay.drawOpening(random);
        SelfPlay.Ended asX = selfPlay.contest(opening, CHALLENGER, BEST, monitor);
        SelfPlay.Ended asO = selfPlay.contest(opening, BEST, CHALLENGER, monitor);
        return new GamePair(
                List.of(asX.game(), asO.game()), List.of(halfPoints(asX, Board.X), halfPoints(asO, Board.O)));
    }

    private static int halfPoints(SelfPlay.Ended ended, int side) {
        return ended.winner() == side ? 2 : ended.winner() == Board.DRAW ? 1 : 0;
    }
}
