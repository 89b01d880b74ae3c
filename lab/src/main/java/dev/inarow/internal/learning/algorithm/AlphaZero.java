package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.learning.model.Puct;
import dev.inarow.internal.learning.model.RatedMoves;
import java.util.Arrays;

/**
 * Learning as AlphaZero does (Silver and others, 2018). A tree search that the model guides plays
 * better than the model alone. So the policy learns to foresee the search's visits, and the value its results.
 */
final class AlphaZero implements Learner {
    /** The first moves are sampled by their visits, for variety. Later ones are the most visited. */
    private static final int SAMPLED_PLIES = 8;

    private static final long TREE_BYTES = 64L << 20;

    private final Student student;
    private final Puct search;
    private final int simulations;
    private final RatedMoves visits;

    /** By ply: the search's value of the position for X; NaN where the opponent moved. */
    private final float[] searched;

    /** By ply: whether the move was another than the search's best. */
    private final boolean[] strayed;

    AlphaZero(Student student, int simulations) {
        this.student = student;
        this.simulations = simulations;
        search = new Puct(student.evaluator(), false, TREE_BYTES);
        visits = new RatedMoves(student.evaluator().board().rules());
        searched = new float[visits.cells.length];
        strayed = new boolean[searched.length];
    }

    @Override
    public ModelEvaluator evaluator() {
        return student.evaluator();
    }

    @Override
    public void learnFrom(Episode game, Hyperparameters settings) {
        Arrays.fill(searched, Float.NaN);
        while (!game.isOver()) {
            game.step(searchAndChoose(game, settings));
        }
        // With a lambda of 1 the target is the game's result, as AlphaZero's is. A smaller one has less variance.
        float target = game.reward(Board.X);
        while (game.board.ply() > game.firstPly()) {
            evaluator().undo();
            int ply = game.board.ply();
            boolean wasSearched = !Float.isNaN(searched[ply]);
            if (wasSearched) {
                // What followed an exploring move says nothing of the position before it.
                float lambda = strayed[ply] ? 0 : settings.lambda();
                target = lambda * target + (1 - lambda) * searched[ply];
            }
            target *= settings.gamma();
            student.learnValue(target, wasSearched, settings.alpha());
        }
    }

    private int searchAndChoose(Episode game, Hyperparameters settings) {
        search.begin();
        search.addNoise(game.random);
        for (int simulation = 0; simulation < simulations; simulation++) {
            search.simulate();
        }
        search.visitShares(visits);
        student.learnPolicy(visits);
        int ply = game.board.ply();
        searched[ply] = ModelEvaluator.sign(game.toMove()) * search.value();
        int best = search.line().get(0);
        boolean isSampled = ply < SAMPLED_PLIES || game.random.fraction() < settings.epsilon();
        int move = isSampled ? visits.cells[visits.sample(game.random)] : best;
        strayed[ply] = move != best;
        return move;
    }

    @Override
    public void endRound(Hyperparameters settings) {
        student.endRound(settings.alpha());
    }
}
