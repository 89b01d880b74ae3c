package dev.inarow.internal.arena.agents;

import dev.inarow.input.InputException;
import dev.inarow.internal.text.Units;
import dev.inarow.internal.text.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code NAME[,key=value...][:ARGUMENT]}. It notes which parts an agent asks for, so that the rest can be refused. */
public final class AgentSpec {
    private static final Set<String> OUTSIDE_AGENTS = Set.of("program", "gomocup", "codingame", "connect6");

    private final String name;
    private final Map<String, String> settings;
    private final @Nullable String argument;
    private final Set<String> asked = new TreeSet<>();
    private boolean argumentAsked;

    private AgentSpec(String name, Map<String, String> settings, @Nullable String argument) {
        this.name = name;
        this.settings = settings;
        this.argument = argument;
    }

    public static AgentSpec read(String text) {
        int colon = text.indexOf(':');
        String[] words = (colon < 0 ? text : text.substring(0, colon))
                .toLowerCase(Locale.ROOT)
                .split(",", -1);
        Map<String, String> settings = new LinkedHashMap<>();
        for (int i = 1; i < words.length; i++) {
            String[] sides = words[i].split("=", -1);
            if (sides.length != 2 || sides[0].isBlank() || sides[1].isBlank()) {
                throw new InputException("In the agent " + Wording.quote(text) + ", " + Wording.quote(words[i])
                        + " is not a setting such as time=1s.");
            }
            if (settings.put(sides[0].strip(), sides[1].strip()) != null) {
                throw new InputException(
                        "The agent " + Wording.quote(text) + " sets " + Wording.quote(sides[0].strip()) + " twice.");
            }
        }
        return new AgentSpec(
                words[0].strip(),
                settings,
                colon < 0 ? null : text.substring(colon + 1).strip());
    }

    public String name() {
        return name;
    }

    /** Tells whether the agent, or the one that it falls back on, is another program. Only such an agent needs closing. */
    public boolean startsProgram() {
        return OUTSIDE_AGENTS.contains(name)
                || (name.equals("perfect") && argument != null && read(argument).startsProgram());
    }

    /** Returns what follows the colon, if anything does. */
    public Optional<String> argument() {
        argumentAsked = true;
        return Optional.ofNullable(argument).filter(text -> !text.isEmpty());
    }

    public Optional<Long> count(String key, long least, long most) {
        Optional<Long> count = setting(key, Units::count);
        if (count.isPresent() && (count.get() < least || count.get() > most)) {
            String range = most == Long.MAX_VALUE ? least + " or more" : "from " + least + " to " + most;
            throw new InputException("The agent's " + key + " must be " + range + ", not " + count.get() + ".");
        }
        return count;
    }

    public boolean isOn(String key, boolean byDefault) {
        return setting(key, text -> switch (text) {
                    case "on", "true", "yes", "1" -> true;
                    case "off", "false", "no", "0" -> false;
                    default -> throw new InputException(Wording.quote(text) + " is neither on nor off");
                })
                .orElse(byDefault);
    }

    /** The reader throws an {@link InputException} with the end of a sentence, as {@link Units} does. */
    public <T> Optional<T> setting(String key, Function<String, T> reader) {
        asked.add(key);
        try {
            return Optional.ofNullable(settings.get(key)).map(reader);
        } catch (InputException mistake) {
            throw new InputException("In the agent's setting " + key + ", " + mistake.getMessage() + ".", mistake);
        }
    }

    public void refuseUnread() {
        for (String key : settings.keySet()) {
            if (!asked.contains(key)) {
                throw new InputException("The agent " + name + " has no setting " + Wording.quote(key) + ". It takes "
                        + Wording.either(List.copyOf(asked)) + ".");
            }
        }
        if (argument != null && !argumentAsked) {
            throw new InputException("The agent " + name
                    + " takes nothing after a colon. Settings follow a comma, as in " + name + ",time=1s.");
        }
    }
}
