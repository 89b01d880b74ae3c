package dev.inarow.server;

import dev.inarow.internal.text.Wording;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps other sites out. A page elsewhere can make a browser send requests here, but its {@code Origin} gives it away.
 * It can also point a name of its own at this machine, and then its {@code Host} does.
 */
final class OriginGuard {
    private static final Pattern HOST = Pattern.compile("(\\[[0-9a-f:.]+\\]|[^:\\[\\]]+)(:[0-9]{1,5})?");
    private static final Pattern ADDRESS = Pattern.compile("[0-9]{1,3}(\\.[0-9]{1,3}){3}|\\[.*");

    private final Set<String> names = new HashSet<>(List.of("localhost", "127.0.0.1", "[::1]"));

    /** A server that listens on every address is called by one that it does not know. Nobody can repoint an address. */
    private final boolean anyAddress;

    OriginGuard(String host, List<String> otherNames) {
        anyAddress = host.equals("0.0.0.0") || host.equals("::");
        Stream.concat(Stream.of(host.contains(":") ? "[" + host + "]" : host), otherNames.stream())
                .forEach(name -> names.add(name.toLowerCase(Locale.ROOT)));
    }

    void check(@Nullable String hostHeader, @Nullable String origin) {
        String host = Objects.requireNonNullElse(hostHeader, "").toLowerCase(Locale.ROOT);
        Matcher parts = HOST.matcher(host);
        if (!parts.matches()
                || !(names.contains(parts.group(1))
                        || (anyAddress && ADDRESS.matcher(parts.group(1)).matches()))) {
            throw new Refusal(
                    403,
                    "This server does not go by the name " + Wording.quote(host)
                            + ". Start it with --name if it should.");
        }
        if (origin != null && !List.of("http://" + host, "https://" + host).contains(origin.toLowerCase(Locale.ROOT))) {
            throw new Refusal(403, "A page from " + Wording.quote(origin) + " may not use this server.");
        }
    }
}
