package dev.inarow.server;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.inarow.batch.Positions;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.agent.AgentSpec;
import dev.inarow.internal.agent.OwnBudget;
import dev.inarow.internal.notation.Units;
import dev.inarow.internal.notation.Wording;
import dev.inarow.job.Budget;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A request's fields, each read as the command line reads the option of that name. */
final class Request {
    static final Duration MOST_TIME = Duration.ofSeconds(60);

    private static final Duration USUAL_TIME = Duration.ofSeconds(5);
    private static final long USUAL_MEMORY = 32L << 20;
    private static final long MOST_MEMORY = 256L << 20;

    /** On larger boards a search's memory is no longer mostly its table. */
    private static final int MOST_CELLS_TO_SEARCH = 4096;

    private static final Set<String> AGENTS = Set.of("random", "perfect", "alphabeta", "mcts", "engine");
    private static final Pattern SIZES = Pattern.compile("(mnk|cube|ultimate)\\W++([0-9]++)\\W++([0-9]++)");
    private static final int LONGEST_QUICK_MOVES = 8000;
    private static final int LONGEST_QUICK_DIAGRAM = 100;
    private static final JsonFactory JSON = new JsonFactory();

    private final Map<String, String> fields;

    private Request(Map<String, String> fields) {
        this.fields = fields;
    }

    static Request read(byte[] body, List<String> allowed) throws IOException {
        Map<String, String> fields = new HashMap<>();
        try (JsonParser json = JSON.createParser(body).enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw new InputException(
                        "The request must be a JSON object, such as {\"game\": \"connect4\", \"moves\": \"4453\"}.");
            }
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                if (!allowed.contains(name)) {
                    throw new InputException("There is no field " + Wording.quote(name) + " here. There is "
                            + Wording.either(allowed) + ".");
                }
                if (json.nextToken() != JsonToken.VALUE_NULL) {
                    fields.put(name, valueOf(name, json));
                }
            }
            if (json.nextToken() != null) {
                throw new InputException("The request goes on after its JSON object.");
            }
        } catch (JsonProcessingException mistake) {
            throw new InputException(
                    "The request is not valid JSON"
                            + (mistake.getLocation() == null
                                    ? "."
                                    : ", at line " + mistake.getLocation().getLineNr() + ", column "
                                            + mistake.getLocation().getColumnNr() + "."),
                    mistake);
        } catch (IOException mistake) {
            throw new InputException("The request is not text in UTF-8.", mistake);
        }
        return new Request(fields);
    }

    /** Moves may also come as a list: of cells, or of pairs of a row and a column. */
    private static String valueOf(String name, JsonParser json) throws IOException {
        if (json.currentToken().isScalarValue()) {
            return json.getText();
        }
        StringBuilder text = new StringBuilder();
        boolean pairs = false;
        for (int depth = 0; depth > 0 || text.isEmpty(); json.nextToken()) {
            JsonToken token = json.currentToken();
            if (!name.equals("moves") || token == JsonToken.START_OBJECT) {
                throw new InputException("The field " + name + " must be text, a number, or true or false.");
            }
            depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
            pairs |= depth > 1;
            boolean follows = !text.isEmpty() && !token.isStructEnd() && text.charAt(text.length() - 1) != '[';
            text.append(follows ? "," : "").append(json.getText());
            if (depth == 0) {
                break;
            }
        }
        return pairs ? text.toString() : text.substring(1, text.length() - 1);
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

    /** Tells, without setting the game up, whether even refereeing may take a while: a huge game, a long text or a large diagram. */
    boolean isBulky() {
        Matcher sizes = SIZES.matcher(text("game").orElse("").toLowerCase(Locale.ROOT));
        if (sizes.find()) {
            double first = Double.parseDouble(sizes.group(2));
            double second = Double.parseDouble(sizes.group(3));
            double size = switch (sizes.group(1)) {
                case "cube" -> Math.pow(first + 2, second);
                case "ultimate" -> Math.pow(first * second, 2);
                default -> first * second;
            };
            if (size > MOST_CELLS_TO_SEARCH) {
                return true;
            }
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

    Game anyGame() {
        return Game.of(required("game"));
    }

    Game game() {
        return searchable(anyGame());
    }

    /** Refuses a game that is too large to search within a request's memory. */
    static Game searchable(Game game) {
        if (game.cells().size() > MOST_CELLS_TO_SEARCH) {
            throw new InputException("The server searches boards of up to "
                    + Wording.count(MOST_CELLS_TO_SEARCH, "cell") + ". Use the command line for " + game + ".");
        }
        return game;
    }

    Position position(Game game) {
        String moves = text("moves").orElse("");
        return text("board")
                .map(board -> game.parseBoard(board).play(moves))
                .orElseGet(() -> Positions.read(game, moves));
    }

    long seed() {
        return count("seed", 0, Long.MAX_VALUE).orElse(1L);
    }

    /** Every request that searches has a time and a memory, and one thread. */
    Budget budget(Duration usualTime) {
        Duration time = read("time", Units::time).orElse(usualTime);
        long memory = read("memory", Units::bytes).orElse(USUAL_MEMORY);
        if (time.compareTo(MOST_TIME) > 0 || memory > MOST_MEMORY) {
            throw new InputException("The server's limits are " + MOST_TIME.toSeconds() + " s and "
                    + (MOST_MEMORY >> 20) + " MB for a request. Use the command line for more.");
        }
        Budget budget = Budget.standard().withThreads(1).withTime(time).withMemory(memory);
        return count("nodes", 1, Long.MAX_VALUE).map(budget::withNodes).orElse(budget);
    }

    Budget budget() {
        return budget(USUAL_TIME);
    }

    /** Returns the spec of an agent that reads no file, starts no program, and cannot leave the request's budget. */
    String agent() {
        String text = text("agent").orElse("engine");
        String[] parts = text.split(":", -1);
        for (String part : parts) {
            AgentSpec spec = AgentSpec.read(part);
            if (!AGENTS.contains(spec.name()) || parts.length > 2) {
                throw new InputException("The server has no agent " + Wording.quote(text) + ". It has "
                        + Wording.either(AGENTS.stream().sorted().toList())
                        + ", and opens no file and starts no program.");
            }
            OwnBudget own = OwnBudget.from(spec);
            if (own.time().orElse(Duration.ZERO).compareTo(MOST_TIME) > 0
                    || own.memory().isPresent()
                    || own.threads().orElse(1L) > 1) {
                throw new InputException("On the server an agent has one thread, the request's memory, and up to "
                        + MOST_TIME.toSeconds() + " s.");
            }
        }
        if (parts.length > 1 && OwnBudget.from(AgentSpec.read(parts[1])).time().isPresent()) {
            throw new InputException(
                    "On the server an agent to fall back on has what is left of the time, and sets none.");
        }
        return text;
    }
}
