package dev.inarow.internal.logic.syntax;

import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The names that the language knows. */
public final class Vocabulary {
    // Each name is given as a sample of its use.
    private static final List<String> PREDICATES = List.of(
            "CrossesWins(P)",
            "NoughtsWins(P)",
            "CrossesToMove(P)",
            "NoughtsToMove(P)",
            "Draw(P)",
            "Over(P)",
            "Dead(P)",
            "Legal(P, M)",
            "CrossesCanForceWin(P, 5)",
            "NoughtsCanForceWin(P, 5)");
    private static final List<String> TERMS =
            List.of("ResultingPosition(P, M1, M2)", "Content(P, b2)", "Ply(P)", "Moves(P)", "X", "O", "Empty");

    private static final List<String> SAMPLES =
            Stream.concat(PREDICATES.stream(), TERMS.stream()).toList();

    private static final List<String> NAMES =
            SAMPLES.stream().map(sample -> sample.replaceFirst("\\(.*", "")).toList();

    private Vocabulary() {}

    public static String sampleOf(String name) {
        return SAMPLES.get(NAMES.indexOf(name));
    }

    public static boolean knows(String name) {
        return NAMES.contains(name);
    }

    /** Tells whether a name is built in for good. A predicate is not: an exercise may ask to define it. */
    static boolean isReserved(String name) {
        return NAMES.indexOf(name) >= PREDICATES.size() || name.matches("P0?");
    }

    /** Makes the error for a name that is neither the language's nor among the user's own. */
    public static InputException unknown(Term term, Collection<String> own) {
        String typed = term.word().toLowerCase(Locale.ROOT);
        Map<String, String> known = new TreeMap<>();
        Stream.of(NAMES, own, List.of("exists", "forall"))
                .flatMap(Collection::stream)
                .filter(name -> name.length() > 2 || name.equalsIgnoreCase(typed))
                .forEach(name -> known.put(name.toLowerCase(Locale.ROOT), name));
        String advice = Wording.nearest(typed, known.keySet())
                .map(near -> " Did you mean " + known.get(near) + "?")
                .orElse("");
        if (term.isBare() && term.word().matches("[A-LNOQ-Z][0-9]+")) {
            advice = " A cell is written in lower case: " + typed + ".";
        } else if (term.isBare() && term.word().matches("[PM].{0,3}|[CL]")) {
            advice = " No quantifier binds it here." + advice;
        } else if (term.isBare() && term.word().matches("[a-z]|[ivx]+|\\(.*")) {
            advice = " No quantifier binds it, and no statement has that label.";
        }
        return term.location().error(Wording.quote(term.word()) + " is not a known name." + advice);
    }
}
