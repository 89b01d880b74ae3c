package dev.inarow.server;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.dataset.Dataset;
import dev.inarow.internal.dataset.Format;
import dev.inarow.internal.dataset.Label;
import dev.inarow.internal.dataset.Selection;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;

/** The route that makes a data set. */
final class DatasetRoutes {
    private static final int MAX_LETTERS = 900_000;

    private DatasetRoutes() {}

    static void dataset(Request request, SolverCache desk, Reply reply) {
        Rules rules = Bridge.rulesOf(request.game());
        boolean finalOnly = request.flag("final");
        Selection selection = new Selection(
                finalOnly,
                request.count("ply", 0, rules.grid().size()).map(Long::intValue).orElse(Selection.ANY_PLY),
                request.flag("noThreats"),
                request.flag("distinct"),
                request.count("sample", 1, MAX_LETTERS).map(Long::intValue).orElse(Selection.ALL),
                request.seed());
        Dataset dataset = new Dataset(
                rules, selection, request.choice("label", finalOnly ? Label.RESULT : Label.VALUE), Format.CSV);
        StringBuilder table = new StringBuilder();
        Consumer<String> rows = line -> {
            if (table.append(line).append('\n').length() > MAX_LETTERS) {
                throw new InputException(
                        "This table would be too large to send. Ask for a smaller sample, or use 'inarow dataset'.");
            }
        };
        if (!dataset.write(0, rows, notice -> {}, request.budget(), new BudgetMeter(request.budget(), reply.monitor()))
                .complete()) {
            throw new Refusal(
                    422,
                    "The table was not finished in the time and memory allowed. Ask for an earlier ply, or a smaller game.");
        }
        reply.sendFile("positions.csv", table.toString().getBytes(StandardCharsets.UTF_8));
    }
}
