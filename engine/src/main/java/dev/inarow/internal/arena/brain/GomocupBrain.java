package dev.inarow.internal.arena.brain;

import static dev.inarow.internal.arena.protocol.GomocupPoints.numbers;

import dev.inarow.agent.ForfeitException;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.protocol.GomocupPoints;
import dev.inarow.internal.text.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The engine's end of the Gomocup protocol, and of Yixin's additions to it, which begin with YX and which analysis GUIs
 * send. A command that is refused changes nothing.
 */
public final class GomocupBrain {
    // The bits of INFO rule.
    private static final int EXACT = 1;
    private static final int CONTINUOUS = 2;
    private static final int RENJU = 4;
    private static final int CARO = 8;

    private static final String NO_CONTINUOUS_PLAY = "Continuous play is not supported.";
    private static final int MAX_STONES = 1 << 16;
    private static final BigInteger MAX_INFO_VALUE = BigInteger.TEN.pow(15);

    /** Commands for a database of positions, which we do not have. Their lines up to DONE are no commands. */
    private static final Pattern DATABASE_COMMAND = Pattern.compile("YX(?:QUERY|DELETE|EDIT)\\w*DATABASE\\w*");

    private final ManagerConnection manager;
    private final TimedAgent agent;
    private final BrainName name;
    private final GomocupClock clock = new GomocupClock();

    /** The moves that a GUI's user has ruled out. */
    private final Set<Cell> blocked = new HashSet<>();

    private GomocupBoard board = GomocupBoard.EMPTY;
    private @Nullable Game freestyle;
    private @Nullable Game exact;
    private long rule;
    private int maxDepth = Integer.MAX_VALUE;
    private boolean showsDetail;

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
            } catch (UncheckedIOException failure) {
                throw Objects.requireNonNull(failure.getCause());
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
            case "BEGIN" -> move(board, 1);
            case "TURN" -> move(board.with(point(rest), false), 1);
            case "BOARD" -> move(readBoard(), 1);
            case "TAKEBACK" -> takeBack(point(rest));
            case "INFO" -> note(rest.toLowerCase(Locale.ROOT).split("\\s+", -1));
            case "ABOUT" -> manager.say("name=\"" + name.engine() + "\", version=\"" + name.version() + "\"");
            case "SWAP2BOARD" -> {
                linesUntilDone();
                throw new InputException("The swap2 opening is not supported.");
            }
            default -> obeyYixin(command, rest);
        }
    }

    private void obeyYixin(String command, String rest) throws IOException {
        String upperCase = command.toUpperCase(Locale.ROOT);
        switch (upperCase) {
            case "YXBOARD" -> board = readBoard();
            case "YXNBEST" -> move(board.fromTheMoversSide(), Math.max(1, numbers(rest, 1, "a number of moves")[0]));
            case "YXSEARCHDEFEND" -> move(board.fromTheMoversSide(), Integer.MAX_VALUE);
            // The search that it was meant for has seen it, or was already over.
            case "YXSTOP", "STOP" -> {}
            case "YXBLOCK" -> blocked.addAll(readPoints());
            case "YXBLOCKUNDO" -> readPoints().forEach(blocked::remove);
            case "YXBLOCKRESET" -> blocked.clear();
            case "YXSHOWFORBID" -> {
                requireSupportedRule();
                manager.say("FORBID .");
            }
            case "YXHASHCLEAR" -> agent.forget();
            case "YXSHOWINFO" -> {
                manager.say("MESSAGE INFO MAX_THREAD_NUM " + TimedAgent.MAX_THREADS);
                // The size in kilobytes, as a power of two.
                int power = Long.SIZE - 1 - Long.numberOfLeadingZeros(TimedAgent.maxTableBytes() >> 10);
                manager.say("MESSAGE INFO MAX_HASH_SIZE " + power);
            }
            default -> {
                if (DATABASE_COMMAND.matcher(upperCase).matches()) {
                    linesUntilDone();
                }
                manager.say("UNKNOWN There is no command " + Wording.quote(command) + ".");
            }
        }
    }

    private void start(int columns, int rows) throws IOException {
        String spec = "mnk:" + columns + "," + rows + ",5";
        freestyle = Game.of(spec);
        exact = Game.of(spec + ",exact");
        board = GomocupBoard.EMPTY;
        blocked.clear();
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
        if (words.length < 2 || !words[1].matches("-?[0-9]+")) {
            return;
        }
        // Some managers write "no limit" as the largest unsigned number.
        long value = new BigInteger(words[1])
                .min(MAX_INFO_VALUE)
                .max(MAX_INFO_VALUE.negate())
                .longValue();
        switch (words[0]) {
            case "timeout_turn" -> clock.setTurn(value);
            case "timeout_match" -> clock.setMatch(value);
            case "time_left" -> clock.setLeft(value);
            case "max_memory" -> agent.limitProcessTo(value);
            case "hash_size" -> agent.setTableBytes(value << 10);
            case "max_node" -> agent.limitNodesTo(value == MAX_INFO_VALUE.longValue() ? 0 : value);
            case "max_depth" -> maxDepth = value <= 0 ? Integer.MAX_VALUE : (int) Math.min(Integer.MAX_VALUE, value);
            case "thread_num" -> agent.setThreads(value);
            case "show_detail" -> showsDetail = value > 0;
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

    private List<Cell> readPoints() throws IOException {
        return linesUntilDone().stream().map(this::point).toList();
    }

    private GomocupBoard readBoard() throws IOException {
        return new GomocupBoard(linesUntilDone().stream().map(this::stone).toList());
    }

    private GomocupBoard.Stone stone(String line) {
        int[] stone = numbers(line, 3, "a stone such as 7,7,1");
        return switch (stone[2]) {
            case 1, 2 -> new GomocupBoard.Stone(GomocupPoints.cellAt(game(), stone[0], stone[1]), stone[2] == 1);
            case 3 -> throw new InputException(NO_CONTINUOUS_PLAY);
            default -> throw new InputException("The stone " + Wording.quote(line) + " must end in 1 or 2.");
        };
    }

    private void move(GomocupBoard before, int movesToReport) throws IOException {
        requireSupportedRule();
        Position position = before.position(game());
        long askedAt = manager.askedAt();
        Turn turn =
                agent.turn(game(), askedAt, clock.limit(position.legalMoves().size(), agent.userTime()));
        GomocupSearch search = new GomocupSearch(manager, position, turn, maxDepth, showsDetail);
        Cell move;
        try {
            move = movesToReport == 1 && blocked.isEmpty()
                    ? search.bestMove()
                    : search.bestOfRanking(movesToReport, blocked);
        } catch (InputException noMove) {
            if (search.wasEnded()) {
                return;
            }
            throw noMove;
        }
        if (!search.wasEnded()) {
            manager.sayMove(GomocupPoints.write(game(), move));
            clock.spend(askedAt);
            board = before.with(move, true);
        }
    }

    private void requireSupportedRule() {
        if ((rule & RENJU) != 0) {
            throw new InputException("Renju is not supported.");
        }
        if ((rule & CARO) != 0) {
            throw new InputException("Caro is not supported.");
        }
        if ((rule & ~EXACT) != 0) {
            throw new InputException(
                    (rule & CONTINUOUS) != 0 ? NO_CONTINUOUS_PLAY : "Rule " + rule + " is not supported.");
        }
    }

    private void takeBack(Cell cell) throws IOException {
        if (!board.hasStoneOn(cell)) {
            throw new InputException("There is no stone on " + GomocupPoints.write(game(), cell) + ".");
        }
        board = board.without(cell);
        manager.say("OK");
    }

    private Cell point(String text) {
        return GomocupPoints.read(game(), text);
    }
}
