package dev.inarow.internal.mining.board;

import static dev.inarow.game.Status.DRAW;
import static dev.inarow.game.Status.O_WINS;
import static dev.inarow.game.Status.PENDING;
import static dev.inarow.game.Status.X_WINS;
import static dev.inarow.internal.text.Wording.quote;

import dev.inarow.game.Status;
import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.mining.table.Column;
import dev.inarow.internal.mining.table.StepCounter;
import dev.inarow.internal.mining.table.Warnings;
import dev.inarow.internal.notation.MoveOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Checks each row of a table of boards by the rules: can play reach it, and is its class true? */
final class BoardAudit {
    /** The class names that tables use for each status. Win, draw and loss can be checked only on a finished board. */
    private static final List<Map<Status, String>> VOCABULARIES = List.of(
            Map.of(X_WINS, "x", O_WINS, "o", DRAW, "draw", PENDING, "pending"),
            Map.of(X_WINS, "positive", O_WINS, "negative", DRAW, "negative", PENDING, "negative"),
            Map.of(X_WINS, "true", O_WINS, "false", DRAW, "false", PENDING, "false"),
            Map.of(X_WINS, "win", O_WINS, "loss", DRAW, "draw"));

    private static final Map<Status, String> STATUS_PHRASES = Map.of(
            X_WINS, "X has won", O_WINS, "O has won", DRAW, "the game is drawn", PENDING, "the game is not over");

    private final BoardColumns boards;
    private final Rules rules;
    private final Board board;
    private final Map<Status, String> vocabulary;
    private final List<Integer> incomplete = new ArrayList<>();
    private final Faults impossible = new Faults();
    private final Faults mislabelled = new Faults();

    /** The same, with "win" read as a win for the side to move. The reading with fewer faults is reported. */
    private final Faults mislabelledForMover = new Faults();

    private int checked;

    BoardAudit(BoardColumns boards, Column target, List<Integer> lines, StepCounter steps) {
        this.boards = boards;
        rules = Bridge.rulesOf(boards.game());
        board = rules.newBoard();
        vocabulary = vocabularyOf(target);
        for (int row = 0; row < lines.size() && !isUltimate(); row++) {
            steps.check();
            check(row, lines.get(row), target);
        }
    }

    /** Tells whether the game was a good guess. */
    boolean isPlausible() {
        return 2 * impossible.lines.size() <= checked;
    }

    void report(Warnings warnings) {
        if (isUltimate()) {
            warnings.add("The rows are not checked, because Ultimate's stones do not tell the whole position.");
        }
        impossible.report("Impossible in " + boards.name(), warnings);
        Faults fewer = mislabelledForMover.lines.size() < mislabelled.lines.size() ? mislabelledForMover : mislabelled;
        fewer.report("Labelled against the rules of " + boards.name(), warnings);
        warnings.addRows("Not checked against the rules, for want of a cell", incomplete);
    }

    private boolean isUltimate() {
        return !boards.game().boards().isEmpty();
    }

    private static Map<Status, String> vocabularyOf(Column target) {
        Map<Status, String> best =
                Collections.max(VOCABULARIES, Comparator.comparingInt(words -> rowsIn(words, target)));
        return 10L * rowsIn(best, target) >= 9L * IntStream.of(target.counts()).sum() ? best : Map.of();
    }

    private static int rowsIn(Map<Status, String> words, Column target) {
        int[] counts = target.counts();
        return IntStream.range(0, counts.length)
                .filter(code -> words.containsValue(target.values().get(code).toLowerCase(Locale.ROOT)))
                .map(code -> counts[code])
                .sum();
    }

    private void check(int row, int line, Column target) {
        if (boards.cells().stream().anyMatch(cell -> cell.code(row) == Column.MISSING)) {
            incomplete.add(line);
            return;
        }
        checked++;
        try {
            Status status = status(row);
            boolean turned = vocabulary.containsValue("loss") && board.toMove() == Board.O;
            Status forMover = turned && status == X_WINS ? O_WINS : turned && status == O_WINS ? X_WINS : status;
            if (target.code(row) != Column.MISSING) {
                checkClass(target.value(row), status, status, line, mislabelled);
                checkClass(target.value(row), forMover, status, line, mislabelledForMover);
            }
        } catch (InputException unreachable) {
            impossible.add(line, String.valueOf(unreachable.getMessage()));
        }
    }

    private void checkClass(String label, Status meant, Status status, int line, Faults faults) {
        String expected = vocabulary.get(meant);
        if (expected != null && !expected.equalsIgnoreCase(label)) {
            faults.add(line, "The class is " + quote(label) + ", but " + STATUS_PHRASES.get(status) + ".");
        }
    }

    private Status status(int row) {
        byte[] stones = new byte[boards.cells().size()];
        for (int index = 0; index < stones.length; index++) {
            Column cell = boards.cells().get(index);
            stones[index] = switch (cell.value(row)) {
                case "x" -> Board.X;
                case "o" -> Board.O;
                case BoardColumns.EMPTY -> Board.EMPTY;
                default ->
                    throw new InputException(
                            "Cell " + cell.name() + " holds " + quote(cell.value(row)) + ", not x, o or b.");
            };
        }
        board.setUp(MoveOrder.find(rules, stones));
        return switch (board.status()) {
            case Board.X -> X_WINS;
            case Board.O -> O_WINS;
            case Board.DRAW -> DRAW;
            default -> PENDING;
        };
    }

    /** The lines with one kind of fault, and the first of them explained. */
    private static final class Faults {
        private final List<Integer> lines = new ArrayList<>();
        private String first = "";

        void add(int line, String why) {
            first = lines.isEmpty() ? "Line " + line + ": " + why : first;
            lines.add(line);
        }

        void report(String what, Warnings warnings) {
            if (!lines.isEmpty()) {
                warnings.add(what + ", but mined all the same: " + Warnings.rows(lines) + ". " + first);
            }
        }
    }
}
