package dev.inarow.server;

import dev.inarow.census.Dataset;
import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;

/** The route that makes a data set. */
final class DatasetRoutes {
    private static final int MAX_LETTERS = 900_000;

    private DatasetRoutes() {}

    static void dataset(Request request, SolverCache solvers, Reply reply) {
        StringBuilder table = new StringBuilder();
        Consumer<String> rows = line -> {
            if (table.append(line).append('\n').length() > MAX_LETTERS) {
                throw new InputException(
                        "This table would be too large to send. Ask for a smaller sample, or use 'inarow dataset'.");
            }
        };
        if (!datasetOf(request)
                .forEachLine(rows, request.budget(), reply.monitor())
                .isComplete()) {
            throw new Refusal(
                    422,
                    "The table was not finished in the time and memory allowed. Ask for an earlier ply, or a smaller game.");
        }
        reply.sendFile("positions.csv", table.toString().getBytes(StandardCharsets.UTF_8));
    }

    private static Dataset datasetOf(Request request) {
        Game game = request.game();
        Dataset.Builder dataset = Dataset.builder(game)
                .finalOnly(request.flag("final"))
                .noThreats(request.flag("noThreats"))
                .distinct(request.flag("distinct"))
                .seed(request.seed());
        request.count("ply", 0, game.cells().size()).map(Long::intValue).ifPresent(dataset::ply);
        request.count("sample", 1, MAX_LETTERS).map(Long::intValue).ifPresent(dataset::sample);
        request.text("label").ifPresent(given -> dataset.label(request.choice("label", Dataset.Label.VALUE)));
        return dataset.build();
    }
}
