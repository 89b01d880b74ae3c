package dev.inarow.internal.arena.brain;

import dev.inarow.agent.ForfeitException;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.protocol.Connect6Stones;
import dev.inarow.internal.record.PlayOrder;
import dev.inarow.internal.text.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The engine's end of the Connect6 protocol. Managers pass over lines that they do not know, such as our errors. */
public final class Connect6Brain {
    private static final Game GAME = Connect6Stones.GAME;

    private final ManagerConnection manager;
    private final TimedAgent agent;
    private final BrainName name;
    private final List<Cell> black = new ArrayList<>();
    private final List<Cell> white = new ArrayList<>();

    public Connect6Brain(ManagerConnection manager, TimedAgent agent, BrainName name) {
        this.manager = manager;
        this.agent = agent;
        this.name = name;
    }

    public void serve() throws IOException {
        agent.warmUp(GAME);
        for (String line = manager.next(); line != null && !line.matches("(?i)exit|quit"); line = manager.next()) {
            String[] words = line.toLowerCase(Locale.ROOT).split("\\s+", 2);
            try {
                obey(words[0], words.length > 1 ? words[1] : "");
            } catch (InputException | ForfeitException refusal) {
                manager.say("error " + refusal.getMessage());
            }
        }
    }

    private void obey(String command, String rest) throws IOException {
        switch (command) {
            case "name" -> manager.say("name " + name.engine() + " " + name.version());
            case "new" -> start(rest.equals("black"));
            case "black" -> black.addAll(freeStones(rest));
            case "white" -> white.addAll(freeStones(rest));
            case "move" -> answer(rest);
            case "next" -> playTurn(PlayOrder.arrange(GAME, black, white));
            // The budget sets the strength.
            case "depth", "vcf", "unvcf" -> {}
            default -> throw new InputException("There is no command " + Wording.quote(command) + ".");
        }
    }

    private void start(boolean asBlack) throws IOException {
        black.clear();
        white.clear();
        agent.newGame(GAME);
        if (asBlack) {
            black.addAll(Connect6Stones.read("JJ"));
            manager.sayMove("move JJ");
        }
    }

    private List<Cell> freeStones(String text) {
        List<Cell> stones = Connect6Stones.read(text);
        if (stones.isEmpty() || stones.stream().anyMatch(stone -> black.contains(stone) || white.contains(stone))) {
            throw new InputException(
                    Wording.quote(text) + " is not one or two free points, each two letters from A to S.");
        }
        return stones;
    }

    private void answer(String text) throws IOException {
        Position before = PlayOrder.arrange(GAME, black, white);
        List<Cell> stones = freeStones(text);
        Position after = before;
        for (Cell stone : stones) {
            after = after.isOver() ? after : after.play(stone);
        }
        if (!after.isOver()
                && (after.toMove() == before.toMove() || after.undo().toMove() != before.toMove())) {
            throw new InputException(Wording.quote(text) + " is not a whole turn.");
        }
        stonesOf(before.toMove()).addAll(stones);
        playTurn(after);
    }

    private void playTurn(Position before) throws IOException {
        if (before.isOver()) {
            throw new InputException("The game is over.");
        }
        Position after = before;
        while (!after.isOver() && after.toMove() == before.toMove()) {
            after = after.play(agent.choose(after));
        }
        List<Cell> turn = new ArrayList<>(after.moves().subList(before.ply(), after.ply()));
        stonesOf(before.toMove()).addAll(turn);
        if (Connect6Stones.isMidTurn(after)) {
            // The first stone won, but managers expect two.
            before.legalMoves().stream()
                    .filter(cell -> !turn.contains(cell))
                    .findFirst()
                    .ifPresent(turn::add);
        }
        manager.sayMove("move " + Connect6Stones.write(turn));
    }

    private List<Cell> stonesOf(Side side) {
        return side == Side.X ? black : white;
    }
}
