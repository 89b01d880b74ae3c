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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Manages an engine that speaks the Connect6 protocol. It has no clock, so the grace is long: it only catches a hang. */
final class Connect6Agent extends OutsideAgent {
    private static final Pattern NAME = Pattern.compile("name .*");
    private static final Pattern MOVE = Pattern.compile("move +(\\S+).*");

    private final Duration startUp;
    private final Optional<Long> depth;

    /** The position after the engine's last whole turn. */
    private Position afterTurn;

    Connect6Agent(AgentSpec spec, Game game) {
        super(spec, game, Duration.ofMinutes(1));
        if (!game.equals(Connect6Stones.GAME)) {
            throw new InputException("The Connect6 protocol is for connect6, and not for " + game + ".");
        }
        startUp = startUpTime(spec);
        depth = spec.count("depth", 1, 99);
        afterTurn = game.start();
    }

    @Override
    void greet(Monitor monitor) {
        engine().send(List.of("name"));
        engine().await(NAME, startUp, monitor);
        depth.ifPresent(plies -> engine().send(List.of("depth " + plies)));
    }

    @Override
    boolean clearBoard(Monitor monitor) {
        // The first request of a game clears the board; this only finds out whether the engine still listens.
        greet(monitor);
        return true;
    }

    @Override
    Choice ask(Position position, Budget budget, Monitor monitor) {
        refuseSetUp(position, "Connect6");
        if (Connect6Stones.isMidTurn(position)) {
            if (knownPlies() != position.ply() + 1 || !afterTurn.undo().equals(position)) {
                throw new InputException("The Connect6 protocol asks for whole turns, but the position after move "
                        + position.ply() + " is in the middle of one.");
            }
        } else {
            String answer = request(question(position), MOVE, budget.time().orElse(Duration.ZERO), monitor)
                    .group(1);
            afterTurn = play(position, answer);
            remember(afterTurn);
        }
        return Choice.of(afterTurn.moves().get(position.ply()));
    }

    private List<String> question(Position position) {
        List<Cell> moves = position.moves();
        if (moves.isEmpty()) {
            return List.of("new black");
        }
        if (moves.size() == 1) {
            return List.of("new white", "move " + Connect6Stones.write(moves));
        }
        if (follows(position) && moves.size() == knownPlies() + 2) {
            return List.of("move " + Connect6Stones.write(moves.subList(knownPlies(), moves.size())));
        }
        List<String> lines = new ArrayList<>(List.of("new white"));
        for (int end = 1; end <= moves.size(); end += 2) {
            lines.add((end % 4 == 1 ? "black " : "white ")
                    + Connect6Stones.write(moves.subList(Math.max(0, end - 2), end)));
        }
        lines.add("next");
        return lines;
    }

    private static Position play(Position position, String answer) {
        List<Cell> stones = Connect6Stones.read(answer);
        Position after = position.play(legal(position, stones.stream().findFirst(), answer));
        if (after.isOver()) {
            return after;
        }
        int due = Connect6Stones.isMidTurn(after) ? 2 : 1;
        if (stones.size() != due) {
            throw new ForfeitException(
                    "played " + Wording.quote(answer) + " in a turn of " + Wording.count(due, "stone"));
        }
        return due == 1 ? after : after.play(legal(after, Optional.of(stones.get(1)), answer));
    }

    @Override
    boolean sayFarewell() {
        engine().send(List.of("exit"));
        return true;
    }
}
