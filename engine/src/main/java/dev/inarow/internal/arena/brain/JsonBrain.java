package dev.inarow.internal.arena.brain;

import dev.inarow.agent.Choice;
import dev.inarow.agent.ForfeitException;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.protocol.JsonObject;
import dev.inarow.internal.arena.protocol.JsonRequest;
import dev.inarow.internal.arena.protocol.JsonSyntax;
import dev.inarow.solve.Value;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The program's end of the JSON protocol. Each line gets one line back: a move, or an object with {@code error}. */
public final class JsonBrain {
    private final ManagerConnection manager;
    private final TimedAgent agent;

    /** Kept from the last request, since a large game takes a while to make. */
    private @Nullable Game game;

    public JsonBrain(ManagerConnection manager, TimedAgent agent) {
        this.manager = manager;
        this.agent = agent;
    }

    public void serve() throws IOException {
        for (String line = manager.next(); line != null; line = manager.next()) {
            Map<String, Object> answer;
            try {
                answer = fieldsOf(choose(JsonObject.parse(line)));
            } catch (InputException | ForfeitException refusal) {
                answer = Map.of("error", String.valueOf(refusal.getMessage()));
            }
            manager.sayMove(JsonSyntax.write(answer));
        }
    }

    private Choice choose(JsonObject request) {
        // The manager allows for the start of the process, so the clock starts now.
        long askedAt = System.nanoTime();
        String spec = request.text("game").orElseThrow(() -> new InputException("The request needs 'game'."));
        if (game == null || !(spec.equals(game.spec()) || spec.equals(game.name()))) {
            game = Game.of(spec);
        }
        Position position = JsonRequest.positionOf(request, game);
        if (position.isOver()) {
            throw new InputException("The game is over.");
        }
        Optional<Duration> time = Stream.of(limit(request, "timeMs").map(Duration::ofMillis), agent.userTime())
                .flatMap(Optional::stream)
                .min(Comparator.naturalOrder());
        agent.limitNodesTo(limit(request, "nodes").orElse(0L));
        return agent.turn(position.game(), askedAt, time).choose(position);
    }

    private static Optional<Long> limit(JsonObject request, String name) {
        Optional<Double> limit = request.number(name);
        if (limit.isPresent() && limit.get() < 0) {
            throw new InputException("'" + name + "' must be 0 or more.");
        }
        return limit.map(Double::longValue);
    }

    private static Map<String, Object> fieldsOf(Choice choice) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("move", TimedAgent.moveOf(choice));
        fields.put("line", choice.line());
        if (choice.value() != Value.UNKNOWN) {
            fields.put("value", choice.value().name().toLowerCase(Locale.ROOT));
        }
        choice.estimate().ifPresent(score -> fields.put("estimate", score));
        if (!choice.candidates().isEmpty()) {
            fields.put("probabilities", choice.probabilities());
        }
        return fields;
    }
}
