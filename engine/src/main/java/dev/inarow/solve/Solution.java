package dev.inarow.solve;

import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.solver.core.ScoreNarrowing;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A solver's answer: the position's {@link Evaluation}, a best move, and what it took. Immutable. */
public final class Solution extends Evaluation {
    private final Position position;
    private final int bestMove;
    private final Map<Cell, Evaluation> evaluations;
    private final List<Cell> line;
    private final boolean lacksLine;
    private final Source source;
    private final long nodes;
    private final Duration time;

    Solution(
            Question question,
            ScoreNarrowing root,
            Map<Cell, Evaluation> evaluations,
            @Nullable List<Cell> line,
            Source source,
            long nodes,
            Duration time) {
        super(question, root.lower(), root.upper());
        position = question.position();
        bestMove = root.bestMove();
        this.evaluations = Collections.unmodifiableMap(evaluations);
        this.line = line == null ? List.of() : List.copyOf(line);
        Position end = position;
        for (Cell move : this.line) {
            end = end.play(move);
        }
        lacksLine = line != null && !end.isOver();
        this.source = source;
        this.nodes = nodes;
        this.time = time;
    }

    /** Returns the position that was asked about. */
    public Position position() {
        return position;
    }

    /**
     * Returns a move that keeps the value, and the distance if that was asked for. There is none once the game is over,
     * or if the budget ran out first.
     */
    public Optional<Cell> bestMove() {
        return bestMove == Board.NONE
                ? Optional.empty()
                : Optional.of(position.game().cells().get(bestMove));
    }

    /**
     * Lists every move that is as good as the position, in distance too if that was asked for. It needs
     * {@link Detail#EACH_MOVE}, and is whole only if the solution is complete.
     */
    public List<Cell> bestMoves() {
        return evaluations.entrySet().stream()
                .filter(move -> move.getValue().isComplete()
                        && move.getValue().value() == value()
                        && move.getValue().plies().equals(plies()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Returns each legal move's evaluation if {@link Detail#EACH_MOVE} was asked for, in the order of the legal moves. */
    public Map<Cell, Evaluation> evaluations() {
        return evaluations;
    }

    /**
     * Returns best play by both sides if {@link Detail#LINE} was asked for: from the {@link #bestMove} to the end of the
     * game, or as far as the budget allowed. Every move keeps the value. With {@link Detail#DISTANCE} it keeps that too,
     * so the whole line of a win or a loss has {@link #plies} moves.
     */
    public List<Cell> line() {
        return line;
    }

    /** Says where the value came from. */
    public Source source() {
        return source;
    }

    /** Counts the positions searched, on all threads. */
    public long nodes() {
        return nodes;
    }

    /** Returns how long the solve took. */
    public Duration time() {
        return time;
    }

    @Override
    public boolean isComplete() {
        return super.isComplete()
                && !lacksLine
                && (position.isOver() || bestMove != Board.NONE)
                && evaluations.values().stream().allMatch(Evaluation::isComplete);
    }
}
