package dev.inarow.internal.arena.brain;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.protocol.CodinGame;
import dev.inarow.internal.text.Wording;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;

/** The bot's end of CodinGame's protocol. It has no way to refuse a line, so bad input ends the program. */
public final class CodinGameBrain {
    /** The first turn's clock started before this process did, and on a busy machine long before. */
    private static final Duration DOUBT_OF_START = Duration.ofMillis(250);

    private final ManagerConnection manager;
    private final TimedAgent agent;
    private final Game game = Game.of("ultimate,tiebreak");

    public CodinGameBrain(ManagerConnection manager, TimedAgent agent) {
        this.manager = manager;
        this.agent = agent;
    }

    public void serve() throws IOException {
        agent.newGame(game);
        Position position = game.start();
        for (String line = manager.next(); line != null; line = manager.next()) {
            boolean firstTurn = position.ply() == 0;
            long askedAt = manager.askedAt();
            if (!firstTurn || !line.matches("-1\\s+-1")) {
                position = position.play(cell(line));
            }
            List<Cell> offered = readOffered(position);
            Duration limit =
                    CodinGame.time(agent.budget(), firstTurn).minus(firstTurn ? DOUBT_OF_START : Duration.ZERO);
            if (firstTurn && System.nanoTime() - askedAt < CodinGame.FIRST_TURN.toNanos() / 2) {
                agent.warmUp(game);
            }
            Cell move = offered.size() == 1 ? offered.get(0) : agent.choose(position, askedAt, limit);
            move = offered.contains(move) ? move : offered.get(0);
            manager.sayMove(CodinGame.write(game, move));
            position = position.play(move);
        }
    }

    private List<Cell> readOffered(Position position) throws IOException {
        String count = nextOfTurn();
        if (!count.matches("[1-9][0-9]?")) {
            throw new InputException(Wording.quote(count) + " is not a number of legal moves.");
        }
        List<Cell> offered = new ArrayList<>();
        for (int left = Integer.parseInt(count); left > 0; left--) {
            String line = nextOfTurn();
            Cell move = cell(line);
            if (!position.isLegal(move)) {
                throw new InputException(Wording.quote(line) + " is offered as move " + (position.ply() + 1)
                        + ", but is not legal in " + game + ".");
            }
            offered.add(move);
        }
        return offered;
    }

    private String nextOfTurn() throws IOException {
        String line = manager.next();
        if (line == null) {
            throw new InputException("The input ended in the middle of a turn.");
        }
        return line;
    }

    private Cell cell(String line) {
        return Optional.of(CodinGame.POINT.matcher(line))
                .filter(Matcher::matches)
                .flatMap(point -> CodinGame.read(game, point))
                .orElseThrow(() -> new InputException(Wording.quote(line) + " is not a row and a column from 0 to 8."));
    }
}
