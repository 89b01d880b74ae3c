package dev.inarow.server;

import dev.inarow.batch.Positions;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.PositionReader;
import dev.inarow.input.InputException;
import dev.inarow.internal.text.Units;
import dev.inarow.internal.text.Wording;
import dev.inarow.job.Budget;
import dev.inarow.play.Agents;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A request's fields, each read as the command line reads the option of that name. */
final class Request {
    static final Duration MAX_TIME = Duration.ofSeconds(60);

    private static final Duration DEFAULT_TIME = Duration.ofSeconds(5);
    private static final long DEFAULT_MEMORY = 32L << 20;
    private static final long MAX_MEMORY = 256L << 20;

    /** On larger boards a search's memory is no longer mostly its table. */
    private static final int MAX_CELLS_TO_SEARCH = 4096;

    private static final int LONGEST_QUICK_MOVES = 8000;
    private static final int LONGEST_QUICK_DIAGRAM = 100;

    private final Map<String, String> fields;

    private Request(Map<String, String> fields) {
        this.fields = fields;
    }

    static Request read(byte[] body, List<String> allowed) {
        return new Request(RequestBody.fieldsOf(body, allowed));
    }

    Optional<String> text(String name) {
        return Optional.ofNullable(fields.get(name));
    }

    String required(String name) {
        return text(name).orElseThrow(() -> new InputException("The request needs the field " + name + "."));
    }

    boolean flag(String name) {
        return read(name, text -> switch (text) {
                    case "true" -> true;
                    case "false" -> false;
                    default -> throw new InputException(Wording.quote(text) + " is neither true nor false");
                })
                .orElse(false);
    }

    Optional<Long> count(String name, long least, long most) {
        Optional<Long> count = read(name, Units::count);
        if (count.isPresent() && (count.get() < least || count.get() > most)) {
            throw new InputException(
                    "The field " + name + " must be from " + least + " to " + most + ", not " + count.get() + ".");
        }
        return count;
    }

    <E extends Enum<E>> E choice(String name, E usual) {
        List<E> all = List.of(usual.getDeclaringClass().getEnumConstants());
        List<String> words = all.stream()
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toList();
        int place = text(name)
                .map(text -> words.indexOf(text.toLowerCase(Locale.ROOT)))
                .orElse(all.indexOf(usual));
        if (place < 0) {
            throw new InputException("The field " + name + " must be " + Wording.either(words) + ".");
        }
        return all.get(place);
    }

    private <T> Optional<T> read(String name, Function<String, T> reader) {
        try {
            return text(name).map(reader);
        } catch (InputException mistake) {
            throw new InputException("In the field " + name + ", " + mistake.getMessage() + ".", mistake);
        }
    }

    /** Tells whether even refereeing may take a while: a huge game, a long text or a large diagram. */
    boolean isBulky() {
        if (text("game").isPresent() && isHuge(anyGame())) {
            return true;
        }
        String position = text("board").orElse("")
                + text("moves").orElse("")
                + text("record").orElse("");
        return position.length()
                > (position.chars().anyMatch(Character::isDigit)
                                && text("board").isEmpty()
                        ? LONGEST_QUICK_MOVES
                        : LONGEST_QUICK_DIAGRAM);
    }

    /** A cube may have far more lines than cells. */
    private static boolean isHuge(Game game) {
        return game.cells().size() > MAX_CELLS_TO_SEARCH
                || (game.shape().size() > 2 && game.lines().size() > MAX_CELLS_TO_SEARCH);
    }

    Game anyGame() {
        return Game.of(required("game"));
    }

    Game game() {
        return searchable(anyGame());
    }

    /** Refuses a game that is too large to search within a request's memory. */
    static Game searchable(Game game) {
        if (game.cells().size() > MAX_CELLS_TO_SEARCH) {
            throw new InputException("The server searches boards of up to " + Wording.count(MAX_CELLS_TO_SEARCH, "cell")
                    + ". Use the command line for " + game + ".");
        }
        return game;
    }

    Position position(Game game) {
        return Positions.read(
                readerOf(game), text("board").orElse(null), text("moves").orElse(""));
    }

    /** Counts the first moves of the {@link #position} that only put down the stones of a board. */
    int madeUpMoves(Game game) {
        return Positions.madeUpMoves(
                readerOf(game), text("board").orElse(null), text("moves").orElse(""));
    }

    private PositionReader readerOf(Game game) {
        PositionReader reader = PositionReader.of(game)
                .withColumnsFrom(count("columnsFrom", 0, 1).orElse(1L).intValue());
        return text("toMove").map(reader::withToMove).orElse(reader);
    }

    long seed() {
        return count("seed", 0, Long.MAX_VALUE).orElse(1L);
    }

    /** Every request that searches has a time and a memory, and one thread. */
    Budget budget(Duration usualTime) {
        Duration time = read("time", Units::time).orElse(usualTime);
        long memory = read("memory", Units::bytes).orElse(DEFAULT_MEMORY);
        if (time.compareTo(MAX_TIME) > 0 || memory > MAX_MEMORY) {
            throw new InputException("The server's limits are " + MAX_TIME.toSeconds() + " s and " + (MAX_MEMORY >> 20)
                    + " MB for a request. Use the command line for more.");
        }
        Budget budget = Budget.standard().withThreads(1).withTime(time).withMemory(memory);
        return count("nodes", 1, Long.MAX_VALUE).map(budget::withNodes).orElse(budget);
    }

    Budget budget() {
        return budget(DEFAULT_TIME);
    }

    String agent() {
        return Agents.requireSafe(text("agent").orElse("engine"), MAX_TIME);
    }
}
