package dev.inarow.cli;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Status;
import dev.inarow.input.InputException;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.report.SolutionReport;
import dev.inarow.solve.Book;
import dev.inarow.solve.Detail;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Solver;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@code solve} asks of each position, here or on a cluster. */
record SolveQuestion(boolean distance, boolean each, boolean noBook) implements Serializable {
    Solver solverFor(Game game, Budget budget, @Nullable Path bookFile) {
        Solver.Builder builder = Solver.builder(game).budget(budget);
        if (noBook) {
            builder.noBook();
        } else if (bookFile != null) {
            try {
                builder.book(Book.read(bookFile));
            } catch (IOException failure) {
                throw FileProblems.cannot("read", bookFile, failure);
            }
        }
        return builder.build();
    }

    Batch.Answer ask(Solver solver, Position position, @Nullable Expectation expected, Monitor monitor) {
        boolean scoreExpected = expected != null && expected.score() != null;
        if (scoreExpected && !solver.hasScores()) {
            throw new InputException(
                    "The line ends in a score, but only games whose one option is gravity have scores.");
        }
        if (expected != null && expected.status() == Status.PENDING) {
            throw new InputException(
                    "The line ends in 'pending', but the solver's answer is a winner, a value or a score.");
        }
        Set<Detail> details = details(scoreExpected);
        Solution solution = solver.solve(position, details, monitor);
        return new Batch.Answer(
                new SolutionReport(solution, details),
                expected == null ? ExitCode.answeredIf(solution.isComplete()) : expected.check(solution));
    }

    Set<Detail> details(boolean needsScore) {
        Set<Detail> details = EnumSet.noneOf(Detail.class);
        if (distance || needsScore) {
            details.add(Detail.DISTANCE);
        }
        if (each) {
            details.add(Detail.EACH_MOVE);
        }
        return details;
    }
}
