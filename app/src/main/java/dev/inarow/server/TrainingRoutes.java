package dev.inarow.server;

import dev.inarow.agent.Agent;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.report.MoveReport;
import dev.inarow.report.TrainingReport;
import dev.inarow.train.TrainedModel;
import dev.inarow.train.Trainer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/** The routes that train a model, and play by it. The last few models are kept in memory, and none in a file. */
final class TrainingRoutes {
    private static final int KEPT = 3;
    private static final int SIMULATIONS_OF_ZERO = 32;

    /** A network's size follows from its game, and not from the request's memory. Up to here it is under 200 MB. */
    private static final int MAX_CELLS = 400;

    private final Map<String, TrainedModel> models = new LinkedHashMap<>();

    void train(Request request, SolverCache desk, Reply reply) {
        Game game = request.game();
        if (game.cells().size() > MAX_CELLS) {
            throw new InputException("The server trains on boards of up to " + MAX_CELLS
                    + " cells. Use 'inarow train' for " + game + ".");
        }
        Budget budget = request.budget();
        Trainer.Builder trainer = Trainer.builder(game)
                .time(budget.time().orElseThrow())
                .memory(Math.min(budget.memory(), Runtime.getRuntime().maxMemory() / 4))
                .threads(1)
                .seed(request.seed())
                .simulations(SIMULATIONS_OF_ZERO);
        request.text("algo").ifPresent(trainer::algorithm);
        request.count("games", 1, Long.MAX_VALUE).ifPresent(trainer::games);
        Monitor client = reply.monitor();
        TrainedModel model =
                trainer.build().train(client, point -> reply.stream(json -> TrainingReport.writePoint(json, point)));
        if (client.isCancelled()) {
            return;
        }
        String name = keep(model);
        reply.stream(json -> {
            json.writeStringField("model", name);
            json.writeNumberField("states", model.states());
        });
    }

    void move(Request request, SolverCache desk, Reply reply) {
        Game game = request.game();
        Position position = request.position(game);
        TrainedModel model = find(request.required("model"));
        if (!model.game().spec().equals(game.spec()) || position.isOver()) {
            throw new InputException(
                    "This model plays unfinished games of " + model.game().spec() + ".");
        }
        Agent agent = model.agent(request.count("sims", 0, 1_000_000).orElse(0L).intValue(), request.seed());
        reply.send(MoveReport.ask(agent, position, request.budget(), reply.monitor()));
    }

    private synchronized String keep(TrainedModel model) {
        if (models.size() == KEPT) {
            models.remove(models.keySet().iterator().next());
        }
        String name = UUID.randomUUID().toString();
        models.put(name, model);
        return name;
    }

    private synchronized TrainedModel find(String name) {
        TrainedModel model = models.get(name);
        if (model == null) {
            throw new InputException(
                    "The server keeps only its last " + KEPT + " models, and this is not one of them. Train it again.");
        }
        return model;
    }
}
