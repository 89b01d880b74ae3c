package dev.inarow.internal.dataset;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Detail;
import dev.inarow.solve.Evaluation;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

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
    private final RowLabel label;
    private final RowFormat format;
    private final boolean moveValues;

    /** Null unless the label is the value. */
    private final @Nullable Solver solver;

    /** With {@code moveValues}, a solved row of JSON Lines has the value of each move. The budget is the solver's. */
    RowWriter(Game game, RowLabel label, RowFormat format, boolean moveValues, Budget budget) {
        this.moveValues = moveValues;
        this.label = label;
        this.format = format;
        this.game = game;
        Rules rules = Bridge.rulesOf(game);
        board = rules.newBoard();
        columns = new Columns(rules);
        solver = label == RowLabel.VALUE ? Solver.builder(game).budget(budget).build() : null;
    }

    List<String> header() {
        Map<String, List<String>> domains = columns.domains();
        if (label != RowLabel.NONE) {
            domains.put("class", label.classes);
        }
        if (format != RowFormat.ARFF) {
            return format == RowFormat.CSV || format == RowFormat.PARQUET
                    ? List.of(String.join(",", domains.keySet()))
                    : List.of();
        }
        List<String> lines = new ArrayList<>(List.of("@relation " + game.spec().replaceAll("\\W", "-")));
        domains.forEach((name, values) -> lines.add("@attribute " + name + " {" + String.join(",", values) + "}"));
        lines.add("@data");
        return lines;
    }

    Position positionOf(MoveSequence moves) {
        return Bridge.positionOf(game, moves);
    }

    /** Returns the row's class, or nothing if the budget ran out before the solver had it. */
    Optional<String> classOf(MoveSequence moves, BudgetMeter meter) {
        board.setUp(moves);
        return switch (label) {
            case NONE -> Optional.of("");
            case RESULT -> Optional.of(label.classes.get(board.status()));
            case XWINS -> Optional.of(label.classes.get(board.status() == Board.X ? 0 : 1));
            case VALUE -> {
                Position position = positionOf(moves);
                // Asked with no time to search, the solver gives a book's value and does not look for a move.
                Solution stored = Objects.requireNonNull(solver).solve(position, Set.of(), NO_SEARCH);
                Solution solution = stored.result().isPresent() ? stored : solve(position, Set.of(), meter);
                yield solution.result().map(known -> valueOf(solution));
            }
        };
    }

    /** Returns nothing if the budget ran out before the solver had all that the line needs. */
    Optional<String> lineOf(MoveSequence moves, BudgetMeter meter) {
        if (label != RowLabel.VALUE || format != RowFormat.JSONL) {
            return classOf(moves, meter).map(rowClass -> line(rowClass, ""));
        }
        board.setUp(moves);
        Solution solution = solve(positionOf(moves), Set.of(Detail.DISTANCE, Detail.EACH_MOVE), meter);
        return solution.isComplete() ? Optional.of(line(valueOf(solution), solvedFields(solution))) : Optional.empty();
    }

    private Solution solve(Position position, Set<Detail> details, BudgetMeter meter) {
        Solution solution = Objects.requireNonNull(solver).solve(position, details, meter.asMonitor());
        meter.add(solution.nodes());
        return solution;
    }

    private static String valueOf(Evaluation evaluation) {
        return evaluation.value().name().toLowerCase(Locale.ROOT);
    }

    /** Writes the position that is on the board. */
    private String line(String rowClass, String moreFields) {
        List<String> values = columns.valuesOf(board);
        if (format != RowFormat.JSONL) {
            return String.join(",", values) + (rowClass.isEmpty() ? "" : "," + rowClass);
        }
        return "{\"moves\":\"" + moves() + "\",\"cells\":\"" + String.join("", values.subList(0, columns.cells.length))
                + "\",\"ply\":" + board.ply() + ",\"status\":\"" + RowLabel.RESULT.classes.get(board.status()) + "\""
                + moreFields
                + (rowClass.isEmpty() ? "" : ",\"class\":\"" + rowClass + "\"") + "}";
    }

    private String moves() {
        return board.sequence().stream().mapToObj(board.rules().grid()::name).collect(Collectors.joining(" "));
    }

    private String solvedFields(Solution solution) {
        String best =
                solution.bestMoves().stream().map(move -> "\"" + move + "\"").collect(Collectors.joining(","));
        String winner = RowLabel.RESULT.classes.get(
                switch (solution.result().orElseThrow()) {
                    case X_WINS -> Board.X;
                    case O_WINS -> Board.O;
                    default -> Board.DRAW;
                });
        return ",\"value\":\"" + valueOf(solution) + "\",\"winner\":\"" + winner + "\",\"plies\":"
                + (solution.plies().isPresent() ? solution.plies().getAsInt() : "null") + ",\"bestMoves\":[" + best
                + "]" + (moveValues ? moveValuesField(solution) : "");
    }

    private static String moveValuesField(Solution solution) {
        return solution.evaluations().entrySet().stream()
                .map(move -> "\"" + move.getKey() + "\":\"" + valueOf(move.getValue()) + "\"")
                .collect(Collectors.joining(",", ",\"moveValues\":{", "}"));
    }
}
