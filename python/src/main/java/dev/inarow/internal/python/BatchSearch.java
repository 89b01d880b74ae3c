package dev.inarow.internal.python;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.learning.model.Puct;
import dev.inarow.internal.learning.model.RatedMoves;
import dev.inarow.internal.runtime.random.FastRandom;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Tree searches of many positions over one network. Python calls {@link #advance}, answers the query, and so on to the
 * end. Each query holds several leaves of each of several trees. For one thread.
 */
public final class BatchSearch {
    /** A generous bound on what {@link Puct} takes for a node. */
    private static final int BYTES_PER_NODE = 64;

    private static final int NO_ROW = -1;

    /** A long for each position: the best action. */
    public final ByteBuffer actions;

    /** For each position, a float for each action: its share of the simulations. */
    public final ByteBuffer visitShares;

    /** A float for each position: the mean value of the best action. */
    public final ByteBuffer values;

    private final ObservationLayout layout;
    private final PolicyQuery query;
    private final List<MoveSequence> positions;
    private final Settings settings;
    private final FastRandom random;
    private final long bytesPerTree;
    private final int leavesPerTree;
    private final int maxTrees;
    private final List<Tree> trees = new ArrayList<>();
    private int started;

    /** {@code leaves} is the most that one tree adds to a query, and {@code noise} goes to the priors of the root. */
    public record Settings(int simulations, int leaves, boolean noise) {}

    public BatchSearch(
            ObservationLayout layout, PolicyQuery query, List<MoveSequence> positions, Settings settings, long seed) {
        this.layout = layout;
        this.query = query;
        this.positions = positions;
        this.settings = settings;
        random = new FastRandom(seed);
        actions = DirectBuffers.allocate(positions.size(), Long.BYTES);
        visitShares = DirectBuffers.allocate(positions.size(), layout.actions.size() * Float.BYTES);
        values = DirectBuffers.allocate(positions.size(), Float.BYTES);
        long memory = Runtime.getRuntime().maxMemory() / 4;
        bytesPerTree = Math.min(memory, (settings.simulations() + 2L) * layout.actions.size() * BYTES_PER_NODE);
        leavesPerTree = Math.min(settings.leaves(), query.batch.rows);
        maxTrees = (int) Math.min(query.batch.rows / leavesPerTree, memory / bytesPerTree);
        query.clear();
    }

    /** Takes in the answers to the last query, and fills the next, which may be empty. Returns false at the end. */
    public boolean advance() {
        trees.forEach(Tree::takeAnswers);
        trees.stream().filter(Tree::isDone).forEach(Tree::writeResult);
        trees.removeIf(Tree::isDone);
        while (trees.size() < maxTrees && started < positions.size()) {
            trees.add(new Tree(started++));
        }
        query.clear();
        trees.forEach(Tree::ask);
        return !trees.isEmpty();
    }

    /** A simulation that waits for the row of its leaf. One that ends in a known result has none. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    private record Simulation(int[] path, int row) {}

    private final class Tree {
        private final int number;
        private final QueryEvaluator evaluator = new QueryEvaluator(layout, query);
        private final Board board = evaluator.board();
        private final Puct puct = new Puct(evaluator, false, bytesPerTree);
        private final List<Simulation> waiting = new ArrayList<>();
        private boolean hasRoot;
        private int simulationsLeft = settings.simulations();

        Tree(int number) {
            this.number = number;
            board.setUp(positions.get(number));
            if (board.status() != Board.PENDING) {
                throw new InputException("The game is over in position " + number + ", so there is nothing to search.");
            }
        }

        boolean isDone() {
            return simulationsLeft == 0;
        }

        void ask() {
            if (!hasRoot) {
                evaluator.useRow(query.add(board));
                return;
            }
            for (int[] path : puct.selectPaths(Math.min(leavesPerTree, simulationsLeft))) {
                waiting.add(new Simulation(path, puct.isSolved(path[path.length - 1]) ? NO_ROW : addLeaf(path)));
            }
        }

        private int addLeaf(int[] path) {
            for (int node : path) {
                board.play(puct.moveTo(node));
            }
            int row = board.status() == Board.PENDING ? query.add(board) : NO_ROW;
            for (int depth = path.length; depth > 0; depth--) {
                board.undo();
            }
            return row;
        }

        void takeAnswers() {
            if (!hasRoot) {
                hasRoot = true;
                puct.begin();
                if (settings.noise()) {
                    puct.addNoise(random);
                }
            }
            for (Simulation simulation : waiting) {
                evaluator.useRow(simulation.row());
                puct.simulate(simulation.path());
            }
            simulationsLeft -= waiting.size();
            waiting.clear();
        }

        void writeResult() {
            RatedMoves moves = new RatedMoves(layout.rules);
            puct.visitShares(moves);
            for (int choice = 0; choice < moves.count; choice++) {
                int at = number * layout.actions.size() + layout.actionOf(moves.cells[choice]);
                visitShares.putFloat(at * Float.BYTES, moves.probabilities[choice]);
            }
            actions.putLong(number * Long.BYTES, layout.actionOf(puct.line().get(0)));
            values.putFloat(number * Float.BYTES, puct.value());
        }
    }
}
