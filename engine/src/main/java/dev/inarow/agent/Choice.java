package dev.inarow.agent;

import dev.inarow.game.Cell;
import dev.inarow.input.InputException;
import dev.inarow.internal.board.DistinctMoves;
import dev.inarow.solve.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;

/**
 * An agent's answer: a move, and what it thinks of the position. A {@link #value} is proven, and an {@link #estimate}
 * is not. Both are for the side to move. Immutable.
 *
 * <pre>{@code Choice.of(move).withEstimate(0.62)}</pre>
 */
public final class Choice {
    private static final double NO_ESTIMATE = -1;
    private static final Choice UNKNOWN = new Choice(List.of(), Policy.UNKNOWN, Value.UNKNOWN, 0, NO_ESTIMATE, 0, 0);

    private final List<Cell> line;
    private final Policy policy;
    private final Value value;
    private final int plies;
    private final double estimate;
    private final int depth;
    private final long nodes;

    private Choice(List<Cell> line, Policy policy, Value value, int plies, double estimate, int depth, long nodes) {
        this.line = line;
        this.policy = policy;
        this.value = value;
        this.plies = plies;
        this.estimate = estimate;
        this.depth = depth;
        this.nodes = nodes;
    }

    /** Chooses a move, and says nothing of the position. */
    public static Choice of(Cell move) {
        return ofLine(List.of(move));
    }

    /** Chooses the first move of a line of play, which goes on as the agent expects the game to. */
    public static Choice ofLine(List<Cell> line) {
        if (line.isEmpty()) {
            throw new InputException("A line of play needs at least one move.");
        }
        return new Choice(List.copyOf(line), Policy.UNKNOWN, Value.UNKNOWN, 0, NO_ESTIMATE, 0, 0);
    }

    /** Chooses a move at random, by weights as for {@link #withProbabilities}, and names them all. */
    public static Choice drawnFrom(Map<Cell, Double> weights, RandomGenerator random) {
        Policy policy = Policy.weighted(weights);
        return new Choice(List.of(policy.draw(random)), policy, Value.UNKNOWN, 0, NO_ESTIMATE, 0, 0);
    }

    /** The answer of an agent that will not guess, and did not find out. It has no move. */
    public static Choice unknown() {
        return UNKNOWN;
    }

    /** Names every move that the agent might have chosen here, each as likely as the next. */
    public Choice among(List<Cell> moves) {
        // A position's legal moves may be thousands, and are not listed unless somebody reads them.
        boolean trusted = moves instanceof DistinctMoves;
        if (!move().map(moves::contains).orElse(false) || (!trusted && new HashSet<>(moves).size() < moves.size())) {
            throw new InputException("The candidates must include the move chosen, and none twice.");
        }
        return new Choice(
                line, Policy.uniform(trusted ? moves : List.copyOf(moves)), value, plies, estimate, depth, nodes);
    }

    /**
     * Names every move that the agent might have chosen here, each as likely as its weight says. The weights need not add
     * up to 1, and a move of weight 0 is no candidate.
     *
     * @throws InputException if a weight is negative or not finite, or the move chosen has none
     */
    public Choice withProbabilities(Map<Cell, Double> weights) {
        Policy weighted = Policy.weighted(weights);
        if (!move().map(weighted.moves()::contains).orElse(false)) {
            throw new InputException("The move chosen must have a probability above 0.");
        }
        return new Choice(line, weighted, value, plies, estimate, depth, nodes);
    }

    /** Gives the value under perfect play, which the move keeps. It replaces any estimate. */
    public Choice withProven(Value proven) {
        return withProven(proven, 0);
    }

    /** Also gives a number of plies within which the winner can end the game; 0 for none. */
    public Choice withProven(Value proven, int pliesAtMost) {
        if (proven == Value.UNKNOWN || pliesAtMost < 0) {
            throw new InputException("A proven value is a win, a draw or a loss, in 0 plies or more.");
        }
        return new Choice(line, policy, proven, proven == Value.DRAW ? 0 : pliesAtMost, NO_ESTIMATE, depth, nodes);
    }

    /** Gives the score to expect, from 0 for a loss to 1 for a win. It replaces any proven value. */
    public Choice withEstimate(double score) {
        if (!(score >= 0 && score <= 1)) {
            throw new InputException("An estimate is from 0 to 1, not " + score + ".");
        }
        return new Choice(line, policy, Value.UNKNOWN, 0, score, depth, nodes);
    }

    /** Says how far the search looked, and at how many positions. */
    public Choice withEffort(int searchDepth, long searchNodes) {
        return new Choice(line, policy, value, plies, estimate, searchDepth, searchNodes);
    }

    /** Returns the move, unless the answer is {@link #unknown}. */
    public Optional<Cell> move() {
        return line.stream().findFirst();
    }

    /** Returns the move, and then the play that the agent expects. */
    public List<Cell> line() {
        return line;
    }

    /** Lists every move that the agent might have chosen; none if it cannot say, as most searches cannot. */
    public List<Cell> candidates() {
        return policy.moves();
    }

    /** Gives each of the {@link #candidates} its probability. They are above 0, and add up to 1. */
    public Map<Cell, Double> probabilities() {
        return policy.probabilities();
    }

    /** Returns what is proven, which may be nothing. */
    public Value value() {
        return value;
    }

    /** Returns a number of plies within which the winner is proven to win. A quicker win may exist. */
    public OptionalInt pliesAtMost() {
        return plies == 0 ? OptionalInt.empty() : OptionalInt.of(plies);
    }

    /** Returns the score that the agent expects, from 0 to 1, if it has an opinion but no proof. */
    public OptionalDouble estimate() {
        return estimate == NO_ESTIMATE ? OptionalDouble.empty() : OptionalDouble.of(estimate);
    }

    /** Returns the depth of the search in the agent's own measure, or 0. */
    public int depth() {
        return depth;
    }

    /** Counts the positions searched or the games simulated. */
    public long nodes() {
        return nodes;
    }

    /** Says the move and its evaluation, as in {@code c3, a proven win within 5 plies}. The wording may change. */
    @Override
    public String toString() {
        if (line.isEmpty()) {
            return "unknown";
        }
        StringBuilder text = new StringBuilder(line.get(0).toString());
        if (value != Value.UNKNOWN) {
            text.append(", a proven ").append(value.name().toLowerCase(Locale.ROOT));
            text.append(plies == 0 ? "" : " within " + plies + (plies == 1 ? " ply" : " plies"));
        } else if (estimate != NO_ESTIMATE) {
            text.append(String.format(Locale.ROOT, ", an estimated score of %.3f", estimate));
        }
        if (line.size() > 1) {
            text.append("; line");
            line.forEach(move -> text.append(' ').append(move));
        }
        return text.toString();
    }
}
