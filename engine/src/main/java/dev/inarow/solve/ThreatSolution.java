package dev.inarow.solve;

import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.solver.threats.ThreatAnalysis;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The answer of {@link Solver#solveBy}: whether the side to move wins by threats, how, and what it took. Immutable. */
public final class ThreatSolution extends ThreatEvaluation {
    private final Position position;
    private final Threats threats;
    private final List<Cell> line;
    private final @Nullable List<Cell> bestMoves;
    private final Map<Cell, ThreatEvaluation> evaluations = new LinkedHashMap<>();
    private final boolean complete;
    private final long nodes;
    private final Duration time;

    ThreatSolution(
            Position position, Threats threats, boolean distance, ThreatAnalysis.Findings found, BudgetMeter meter) {
        super(found.plies(), distance);
        this.position = position;
        this.threats = threats;
        List<Cell> cells = position.game().cells();
        line = found.line().stream().map(cells::get).toList();
        bestMoves = found.bestMoves() == null
                ? null
                : found.bestMoves().stream().map(cells::get).toList();
        found.moves().forEach((move, plies) -> evaluations.put(cells.get(move), new ThreatEvaluation(plies, distance)));
        complete = found.isComplete();
        nodes = meter.nodes();
        time = meter.elapsed();
    }

    /** Returns the position that was asked about. */
    public Position position() {
        return position;
    }

    /** Returns the threats that were allowed. */
    public Threats threats() {
        return threats;
    }

    /** Returns the first move of the win, if one was found. */
    public Optional<Cell> bestMove() {
        return line.stream().findFirst();
    }

    /**
     * Returns the moves of both sides to the end of the win, or as far as the budget allowed. Once {@link #plies} is
     * known and the solution is complete, it has that many.
     */
    public List<Cell> line() {
        return line;
    }

    /**
     * Lists every first move of a shortest win, if {@link Detail#DISTANCE} was asked for; or else of any win, if
     * {@link Detail#EACH_MOVE} was. So the puzzle's first move is the only one if the list has one. There is no list if
     * neither was asked for, or the budget ran out.
     */
    public Optional<List<Cell>> bestMoves() {
        return Optional.ofNullable(bestMoves);
    }

    /** Returns each legal move's evaluation if {@link Detail#EACH_MOVE} was asked for, in the order of the legal moves. */
    public Map<Cell, ThreatEvaluation> evaluations() {
        return Collections.unmodifiableMap(evaluations);
    }

    /** Counts the positions searched. */
    public long nodes() {
        return nodes;
    }

    /** Returns how long the solve took. */
    public Duration time() {
        return time;
    }

    @Override
    public boolean isComplete() {
        return complete;
    }
}
