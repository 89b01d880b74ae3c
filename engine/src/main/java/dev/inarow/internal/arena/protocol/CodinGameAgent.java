package dev.inarow.internal.arena.protocol;

import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.agents.AgentSpec;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;

/**
 * Manages a CodinGame bot. The protocol cannot set up a position, so the bot is led through the earlier moves with a
 * list of one legal move each time. If it plays those, its board is right, whether it read the lists or not.
 */
final class CodinGameAgent extends OutsideAgent {
    CodinGameAgent(AgentSpec spec, Game game) {
        super(spec, game, Duration.ofMillis(100));
        if (!game.spec().matches("ultimate:3,3,3(,tiebreak)?")) {
            throw new InputException("The CodinGame protocol is for ultimate,tiebreak, and not for " + game + ".");
        }
    }

    @Override
    void greet(Monitor monitor) {
        // A bot hears nothing before its first turn.
    }

    @Override
    boolean clearBoard(Monitor monitor) {
        return false;
    }

    @Override
    Choice ask(Position position, Budget budget, Monitor monitor) {
        refuseSetUp(position, "CodinGame");
        boolean sameSide = (position.ply() - knownPlies()) % 2 == 1;
        if (knownPlies() > 0 && !(follows(position) && sameSide)) {
            reset(monitor);
        }
        Deque<Position> missed = new ArrayDeque<>();
        for (Position at = position;
                at.ply() - 2 >= knownPlies();
                at = at.undo().undo()) {
            missed.push(at.undo().undo());
        }
        for (Position earlier : missed) {
            Cell given = position.moves().get(earlier.ply());
            if (!turn(earlier, List.of(given), budget, monitor).equals(given)) {
                throw new InputException(
                        "The CodinGame bot ignores its list of legal moves, so it cannot be led through " + given
                                + " at move " + (earlier.ply() + 1) + " and must play from the empty board.");
            }
        }
        return Choice.of(turn(position, position.legalMoves(), budget, monitor));
    }

    private Cell turn(Position position, List<Cell> offered, Budget budget, Monitor monitor) {
        List<String> lines = new ArrayList<>();
        lines.add(
                position.ply() == 0
                        ? CodinGame.NO_MOVE
                        : CodinGame.write(game, position.moves().get(position.ply() - 1)));
        lines.add(String.valueOf(offered.size()));
        offered.forEach(move -> lines.add(CodinGame.write(game, move)));
        Matcher answer = request(lines, CodinGame.POINT, CodinGame.time(budget, knownPlies() == 0), monitor);
        Cell move = legal(position, CodinGame.read(game, answer), answer.group());
        remember(position.play(move));
        return move;
    }

    @Override
    boolean sayFarewell() {
        return false;
    }
}
