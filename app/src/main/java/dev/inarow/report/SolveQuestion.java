package dev.inarow.report;

import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Detail;
import dev.inarow.solve.Solver;
import dev.inarow.solve.Threats;
import java.io.Serializable;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What {@code solve} asks of a position, from the flags of the command or the fields of the route.
 *
 * @param by the threats that a win must be made of, if only such wins count
 */
public record SolveQuestion(
        boolean distance,
        boolean each,
        boolean line,
        @Nullable Threats by) implements Serializable {
    /** Reads the word after {@code --by}. */
    public static @Nullable Threats threatsOf(@Nullable String word) {
        if (word == null) {
            return null;
        }
        for (Threats threats : Threats.values()) {
            if (word.equalsIgnoreCase(wordFor(threats))) {
                return threats;
            }
        }
        throw new InputException(
                "A win can be by fours (VCF) or by threats (VCT), but not by " + Wording.quote(word) + ".");
    }

    static String wordFor(Threats threats) {
        return switch (threats) {
            case FOURS -> "fours";
            case FOURS_AND_THREES -> "threats";
        };
    }

    public SolveQuestion withDistance() {
        return new SolveQuestion(true, each, line, by);
    }

    public Set<Detail> details() {
        Set<Detail> details = EnumSet.noneOf(Detail.class);
        if (distance) {
            details.add(Detail.DISTANCE);
        }
        if (each) {
            details.add(Detail.EACH_MOVE);
        }
        if (line) {
            details.add(Detail.LINE);
        }
        return details;
    }

    /** Returns a {@link ThreatReport} if only wins by threats count and the game goes on; else a {@link SolutionReport}. */
    public Report ask(Solver solver, Position position, Budget limits, Monitor monitor) {
        return by == null || position.isOver()
                ? new SolutionReport(solver.solve(position, details(), limits, monitor), details())
                : new ThreatReport(solver.solveBy(position, by, details(), limits, monitor), details());
    }
}
