package dev.inarow.internal.arena.protocol;

import dev.inarow.agent.ForfeitException;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.record.Points;
import dev.inarow.internal.record.SetUp;
import dev.inarow.internal.text.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The engine's end of the Gomocup protocol. A command that is refused changes nothing. */
public final class GomocupBrain {
    private static final int EXACT = 1;
    private static final int CONTINUOUS = 2;
    private static final int RENJU = 4;
    private static final int CARO = 8;
    private static final String NO_CONTINUOUS_PLAY = "Continuous play is not supported.";
    private static final int MAX_STONES = 1 << 16;

    private final ManagerConnection manager;
    private final TimedAgent agent;
    private final BrainName name;
    private final GomocupClock clock = new GomocupClock();

    // Stones are ours or theirs; which of us is X shows only in their numbers.
    private List<Cell> own = new ArrayList<>();
    private List<Cell> theirs = new ArrayList<>();
    private @Nullable Game freestyle;
    private @Nullable Game exact;
    private long rule;

    public GomocupBrain(ManagerConnection manager, TimedAgent agent, BrainName name) {
        this.manager = manager;
        this.agent = agent;
        this.name = name;
    }

    public void serve() throws IOException {
        for (String line = manager.next(); line != null && !line.equalsIgnoreCase("END"); line = manager.next()) {
            String[] words = line.split("\\s+", 2);
            try {
                obey(words[0], words.length > 1 ? words[1] : "");
            } catch (InputException | ForfeitException refusal) {
                manager.say("ERROR " + refusal.getMessage());
            }
        }
    }

    private void obey(String command, String rest) throws IOException {
        switch (command.toUpperCase(Locale.ROOT)) {
            case "START" -> {
                int size = numbers(rest, 1, "a size such as 15")[0];
                start(size, size);
            }
            case "RECTSTART" -> {
                int[] size = numbers(rest, 2, "a size such as 20,15");
                start(size[0], size[1]);
            }
            case "RESTART" -> start(game().shape().get(0), game().shape().get(1));
            case "BEGIN" -> move(own, theirs);
            case "TURN" ->
                move(own, Stream.concat(theirs.stream(), Stream.of(point(rest))).toList());
            case "BOARD" -> board(linesUntilDone());
            case "TAKEBACK" -> takeBack(point(rest));
            case "INFO" -> note(rest.toLowerCase(Locale.ROOT).split("\\s+", -1));
            case "ABOUT" -> manager.say("name=\"" + name.engine() + "\", version=\"" + name.version() + "\"");
            case "SWAP2BOARD" -> {
                linesUntilDone();
                throw new InputException("The swap2 opening is not supported.");
            }
            default -> manager.say("UNKNOWN There is no command " + Wording.quote(command) + ".");
        }
    }

    private void start(int columns, int rows) throws IOException {
        String spec = "mnk:" + columns + "," + rows + ",5";
        freestyle = Game.of(spec);
        exact = Game.of(spec + ",exact");
        own.clear();
        theirs.clear();
        clock.newGame();
        if (!manager.isWaiting() && clock.canSpareAMoment()) {
            agent.warmUp(game());
        }
        agent.newGame(game());
        clock.spend(manager.askedAt());
        manager.say("OK");
    }

    private Game game() {
        Game game = (rule & EXACT) == 0 ? freestyle : exact;
        if (game == null) {
            throw new InputException("There is no board before START.");
        }
        return game;
    }

    /** INFO is never answered, so a value that cannot be read is passed over as an unknown key is. */
    private void note(String[] words) {
        if (words.length < 2 || !words[1].matches("-?[0-9]{1,18}")) {
            return;
        }
        long value = Long.parseLong(words[1]);
        switch (words[0]) {
            case "timeout_turn" -> clock.setTurn(value);
            case "timeout_match" -> clock.setMatch(value);
            case "time_left" -> clock.setLeft(value);
            case "max_memory" -> agent.limitProcessTo(value);
            case "rule" -> rule = value;
            default -> {}
        }
    }

    private List<String> linesUntilDone() throws IOException {
        List<String> lines = new ArrayList<>();
        for (String line = manager.next(); !"DONE".equalsIgnoreCase(line); line = manager.next()) {
            if (line == null) {
                throw new InputException("The input ended before DONE.");
            }
            // One more than any board holds is enough to be refused.
            if (lines.size() <= MAX_STONES) {
                lines.add(line);
            }
        }
        return lines;
    }

    private void board(List<String> lines) throws IOException {
        List<Cell> ours = new ArrayList<>();
        List<Cell> others = new ArrayList<>();
        for (String line : lines) {
            int[] stone = numbers(line, 3, "a stone such as 7,7,1");
            switch (stone[2]) {
                case 1 -> ours.add(cell(stone));
                case 2 -> others.add(cell(stone));
                case 3 -> throw new InputException(NO_CONTINUOUS_PLAY);
                default -> throw new InputException("The stone " + Wording.quote(line) + " must end in 1 or 2.");
            }
        }
        move(ours, others);
    }

    private void move(List<Cell> ours, List<Cell> others) throws IOException {
        requireSupportedRule();
        boolean first = ours.size() == others.size();
        if (!first && others.size() != ours.size() + 1) {
            throw new InputException("It cannot be the engine's turn when it has " + Wording.count(ours.size(), "stone")
                    + " and its opponent " + others.size() + ".");
        }
        Position position = SetUp.arrange(game(), first ? ours : others, first ? others : ours);
        if (position.isOver()) {
            throw new InputException("The game is over.");
        }
        long askedAt = manager.askedAt();
        Cell move = clock.limit(
                        game().cells().size() - position.ply(), agent.budget().time())
                .map(limit -> agent.choose(position, askedAt, limit))
                .orElseGet(() -> agent.choose(position));
        manager.sayMove(GomocupAgent.point(game(), move));
        clock.spend(askedAt);
        own = new ArrayList<>(ours);
        theirs = new ArrayList<>(others);
        own.add(move);
    }

    private void requireSupportedRule() {
        if ((rule & ~EXACT) != 0) {
            throw new InputException(
                    (rule & RENJU) != 0
                            ? "Renju is not supported."
                            : (rule & CARO) != 0
                                    ? "Caro is not supported."
                                    : (rule & CONTINUOUS) != 0
                                            ? NO_CONTINUOUS_PLAY
                                            : "Rule " + rule + " is not supported.");
        }
    }

    private void takeBack(Cell stone) throws IOException {
        if (!own.remove(stone) && !theirs.remove(stone)) {
            throw new InputException("There is no stone on " + GomocupAgent.point(game(), stone) + ".");
        }
        manager.say("OK");
    }

    private Cell point(String text) {
        return cell(numbers(text, 2, "a point such as 7,7"));
    }

    private Cell cell(int[] point) {
        return Points.at(game(), point[0], point[1])
                .orElseThrow(() -> new InputException("The point " + point[0] + "," + point[1] + " is off the board."));
    }

    private static int[] numbers(String text, int count, String wanted) {
        String[] words = text.split("\\s*,\\s*", -1);
        if (words.length != count || !Arrays.stream(words).allMatch(word -> word.matches("-?[0-9]{1,9}"))) {
            throw new InputException(Wording.quote(text) + " is not " + wanted + ".");
        }
        return Arrays.stream(words).mapToInt(Integer::parseInt).toArray();
    }
}
