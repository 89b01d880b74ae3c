package dev.inarow.cli;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Status;
import dev.inarow.input.InputException;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.report.Report;
import dev.inarow.report.SolutionReport;
import dev.inarow.report.SolveQuestion;
import dev.inarow.report.ThreatReport;
import dev.inarow.solve.Book;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Solver;
import dev.inarow.solve.ThreatSolution;
import dev.inarow.solve.Value;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What {@code solve} does with each position, here or on a cluster. */
record SolveTask(SolveQuestion question, boolean noBook) implements Serializable {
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

    Batch.Answer ask(Solver solver, Position position, @Nullable Expectation expected, Budget budget, Monitor monitor) {
        boolean scoreExpected = expected != null && expected.score() != null;
        if (scoreExpected && !solver.hasScores()) {
            throw new InputException(
                    "The line ends in a score, but only games whose one option is gravity have scores.");
        }
        if (expected != null && expected.status() == Status.PENDING) {
            throw new InputException(
                    "The line ends in 'pending', but the solver's answer is a winner, a value or a score.");
        }
        Report report = (scoreExpected ? question.withDistance() : question).ask(solver, position, budget, monitor);
        ExitCode code = report instanceof ThreatReport puzzle
                ? codeOf(puzzle.solution(), expected)
                : codeOf(((SolutionReport) report).solution(), expected);
        return new Batch.Answer(report, code);
    }

    private static ExitCode codeOf(Solution solution, @Nullable Expectation expected) {
        return expected == null ? ExitCode.answeredIf(solution.isComplete()) : expected.check(solution);
    }

    /** That there is no win by threats leaves the value unknown, which neither meets an expectation nor fails it. */
    private static ExitCode codeOf(ThreatSolution solution, @Nullable Expectation expected) {
        ExitCode checked = expected == null
                ? ExitCode.answeredIf(solution.value() == Value.WIN)
                : expected.check(solution.value(), solution.position().toMove());
        return checked == ExitCode.ANSWERED ? ExitCode.answeredIf(solution.isComplete()) : checked;
    }
}
