package dev.inarow.internal.dataset;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Detail;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Labels rows and turns them into lines of text. */
final class RowWriter {
    private static final Monitor NO_SEARCH = new Monitor() {
        @Override
        public boolean isCancelled() {
            return true;
        }
    };

    private final Game game;
    private final Board board;
    private final Columns columns;
    private final Label label;
    private final Format format;
    private final Solver solver;

    /** The budget is the solver's. */
    RowWriter(Rules rules, Label label, Format format, Budget budget) {
        this.label = label;
        this.format = format;
        game = Game.of(rules.spec());
        board = rules.newBoard();
        columns = new Columns(rules);
        solver = Solver.builder(game).budget(budget).build();
    }

    List<String> header() {
        Map<String, List<String>> domains = columns.domains();
        if (label != Label.NONE) {
            domains.put("class", label.classes);
        }
        if (format != Format.ARFF) {
            return format == Format.CSV || format == Format.PARQUET
                    ? List.of(String.join(",", domains.keySet()))
                    : List.of();
        }
        List<String> lines = new ArrayList<>(List.of("@relation " + game.spec().replaceAll("\\W", "-")));
        domains.forEach((name, values) -> lines.add("@attribute " + name + " {" + String.join(",", values) + "}"));
        lines.add("@data");
        return lines;
    }

    /** Returns nothing if the budget ran out before the solver had the label. */
    Optional<String> lineOf(MoveSequence moves, BudgetMeter meter) {
        board.setUp(moves);
        if (label != Label.VALUE) {
            return Optional.of(line(
                    label == Label.NONE
                            ? ""
                            : label.classes.get(
                                    label == Label.RESULT ? board.status() : board.status() == Board.X ? 0 : 1),
                    ""));
        }
        Solution solution = solve(game.parse(moves()), meter);
        String value = solution.value().name().toLowerCase(Locale.ROOT);
        if (format == Format.JSONL) {
            return solution.isComplete() ? Optional.of(line(value, solvedFields(solution, value))) : Optional.empty();
        }
        return solution.result().map(known -> line(value, ""));
    }

    private Solution solve(Position position, BudgetMeter meter) {
        if (format != Format.JSONL) {
            // Asked with no time to search, the solver gives a book's value and does not look for a move.
            Solution stored = solver.solve(position, Set.of(), NO_SEARCH);
            if (stored.result().isPresent()) {
                return stored;
            }
        }
        Solution solution = solver.solve(
                position,
                format == Format.JSONL ? Set.of(Detail.DISTANCE, Detail.EACH_MOVE) : Set.of(),
                meter.asMonitor());
        meter.add(solution.nodes());
        return solution;
    }

    private String line(String labelled, String moreFields) {
        List<String> values = columns.valuesOf(board);
        if (format != Format.JSONL) {
            return String.join(",", values) + (labelled.isEmpty() ? "" : "," + labelled);
        }
        return "{\"moves\":\"" + moves() + "\",\"cells\":\"" + String.join("", values.subList(0, columns.cells.length))
                + "\",\"ply\":" + board.ply() + ",\"status\":\"" + Label.RESULT.classes.get(board.status()) + "\""
                + moreFields
                + (labelled.isEmpty() ? "" : ",\"class\":\"" + labelled + "\"") + "}";
    }

    private String moves() {
        return board.sequence().stream().mapToObj(board.rules().grid()::name).collect(Collectors.joining(" "));
    }

    private static String solvedFields(Solution solution, String value) {
        String best =
                solution.bestMoves().stream().map(move -> "\"" + move + "\"").collect(Collectors.joining(","));
        String winner = Label.RESULT.classes.get(
                switch (solution.result().orElseThrow()) {
                    case X_WINS -> Board.X;
                    case O_WINS -> Board.O;
                    default -> Board.DRAW;
                });
        return ",\"value\":\"" + value + "\",\"winner\":\"" + winner + "\",\"plies\":"
                + (solution.plies().isPresent() ? solution.plies().getAsInt() : "null") + ",\"bestMoves\":[" + best
                + "]";
    }
}
