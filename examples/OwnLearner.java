package examples;

import dev.inarow.game.Game;
import dev.inarow.learn.Environment;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Learns tic-tac-toe from random games by Q-learning, through the environment alone. */
public final class OwnLearner {
    private final Environment game = Environment.of(Game.of("tictactoe"));
    private final Map<String, float[]> table = new HashMap<>();

    private OwnLearner() {}

    public static void main(String[] args) {
        OwnLearner learner = new OwnLearner();
        learner.learn(100_000, new Random(1));
        learner.game.reset();
        while (!learner.game.isOver()) {
            learner.game.step(learner.best());
        }
        System.out.println("Against itself: " + learner.game.position().status());
    }

    private void learn(int games, Random random) {
        for (int played = 0; played < games; played++) {
            game.reset();
            while (!game.isOver()) {
                float[] values = values();
                int[] legal = legal().toArray();
                int action = legal[random.nextInt(legal.length)];
                int reward = game.step(action);
                // The next observation is the opponent's, so its value counts against this move.
                values[action] = game.isOver() ? reward : -values()[best()];
            }
        }
    }

    private float[] values() {
        return table.computeIfAbsent(Arrays.toString(game.observation()), unseen -> new float[game.actions()]);
    }

    private IntStream legal() {
        boolean[] mask = game.mask();
        return IntStream.range(0, mask.length).filter(action -> mask[action]);
    }

    private int best() {
        float[] values = values();
        return legal().boxed()
                .max(Comparator.comparingDouble(action -> values[action]))
                .orElseThrow();
    }
}
