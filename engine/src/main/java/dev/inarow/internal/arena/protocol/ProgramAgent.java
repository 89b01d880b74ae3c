package dev.inarow.internal.arena.protocol;

import dev.inarow.agent.Choice;
import dev.inarow.agent.ForfeitException;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.agents.AgentSpec;
import dev.inarow.internal.text.Wording;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Pattern;

/** Manages a program that speaks the JSON protocol, which serves every game. One process plays game after game. */
final class ProgramAgent extends OutsideAgent {
    /** An object, or else a cell or a column, in quotes or not. */
    private static final Pattern ANSWER = Pattern.compile("(?s)\\{.*|\"?[a-zA-Z]{0,4}-?[0-9][0-9.]*\"?");

    /** An answer may give each cell a probability, and have fields of its own beside. */
    private static final int BYTES_PER_CELL = 64;

    private static final int SPARE_BYTES = 1 << 16;

    private final Duration startUp;
    private final SplittableRandom random;
    private boolean hasAnswered;

    ProgramAgent(AgentSpec spec, Game game, long seed) {
        super(spec, game, Duration.ofSeconds(1));
        startUp = startUpTime(spec);
        random = new SplittableRandom(seed);
    }

    @Override
    int maxLineBytes() {
        return SPARE_BYTES + BYTES_PER_CELL * game.cells().size();
    }

    /** The protocol has no greeting, so the time to start is added to that of the first answer. */
    @Override
    void greet(Monitor monitor) {
        hasAnswered = false;
    }

    @Override
    boolean clearBoard(Monitor monitor) {
        return engine().isAlive();
    }

    @Override
    Choice ask(Position position, Budget budget, Monitor monitor) {
        Duration time = budget.time().orElse(Duration.ofSeconds(1)).dividedBy(game.stonesPerTurn());
        List<String> question = List.of(JsonRequest.write(position, time, budget.nodes()));
        String answer = request(question, ANSWER, hasAnswered ? time : time.plus(startUp), monitor)
                .group();
        hasAnswered = true;
        try {
            return answer.startsWith("{")
                    ? choiceOf(JsonObject.parse(answer), position)
                    : Choice.of(moveOf(answer.replace("\"", ""), position));
        } catch (InputException mistake) {
            throw new ForfeitException("answered " + Wording.quote(answer, 100) + ". "
                    + String.valueOf(mistake.getMessage()).replaceFirst("\\.$", ""));
        }
    }

    private Choice choiceOf(JsonObject answer, Position position) {
        Optional<Cell> move = answer.any("move").map(value -> moveOf(nameOf(value), position));
        Optional<Map<Cell, Double>> weights = answer.any("probabilities").map(value -> weightsOf(value, position));
        Choice choice = weights.map(given -> move.map(cell -> Choice.of(cell).withProbabilities(given))
                        .orElseGet(() -> Choice.drawnFrom(given, random)))
                .or(() -> move.map(Choice::of))
                .orElseThrow(() -> new InputException("An answer needs 'move' or 'probabilities'."));
        return answer.number("estimate").map(choice::withEstimate).orElse(choice);
    }

    private static String nameOf(Object move) {
        return move instanceof Double column && column == column.intValue()
                ? String.valueOf(column.intValue())
                : JsonObject.as(String.class, move, "'move' must be a cell.");
    }

    /** Reads a list in the order of the legal moves, or an object whose names are moves. */
    private Map<Cell, Double> weightsOf(Object probabilities, Position position) {
        String mistake = "'probabilities' must be a list or an object of numbers.";
        Map<Cell, Double> weights = new LinkedHashMap<>();
        if (probabilities instanceof List<?> list) {
            List<Cell> legal = position.legalMoves();
            if (list.size() != legal.size()) {
                throw new InputException("A list of probabilities needs one for each of the "
                        + Wording.count(legal.size(), "legal move") + ", and not " + list.size() + ".");
            }
            list.forEach(item -> weights.put(legal.get(weights.size()), JsonObject.as(Double.class, item, mistake)));
        } else {
            Map<?, ?> named = JsonObject.as(Map.class, probabilities, mistake);
            named.forEach((name, item) -> {
                double weight = JsonObject.as(Double.class, item, mistake);
                // A policy may list every cell, with 0 for those that are taken.
                if (weight != 0 && weights.put(moveOf(name.toString(), position), weight) != null) {
                    throw new InputException(
                            "Two probabilities are for the move " + Wording.quote(name.toString()) + ".");
                }
            });
        }
        return weights;
    }

    private Cell moveOf(String name, Position position) {
        if (game.hasGravity() && name.matches("-?[0-9]+")) {
            return position.legalMoves().stream()
                    .filter(cell -> name.equals(String.valueOf(cell.column() + 1)))
                    .findFirst()
                    .orElseThrow(() -> new InputException("Column " + name + " is illegal. Columns count from 1."));
        }
        Cell move = game.cell(name);
        if (!position.isLegal(move)) {
            throw new InputException("The move " + move + " is illegal.");
        }
        return move;
    }

    /** The end of its input tells it to stop. */
    @Override
    boolean sayFarewell() {
        engine().closeInput();
        return true;
    }
}
