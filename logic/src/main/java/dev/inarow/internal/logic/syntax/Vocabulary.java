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
    /** Each is also a sample of its use. */
    public static final List<String> SAMPLES = List.of(
            "CrossesWins(P)",
            "NoughtsWins(P)",
            "CrossesToMove(P)",
            "NoughtsToMove(P)",
            "Draw(P)",
            "Over(P)",
            "Dead(P)",
            "Legal(P, M)",
            "CrossesCanForceWin(P, 5)",
            "NoughtsCanForceWin(P, 5)",
            "ResultingPosition(P, M1, M2)",
            "Content(P, b2)",
            "Ply(P)",
            "Moves(P)",
            "X",
            "O",
            "Empty");

    static final List<String> NAMES =
            SAMPLES.stream().map(sample -> sample.replaceFirst("\\(.*", "")).toList();

    private Vocabulary() {}

    public static String sampleOf(String name) {
        return SAMPLES.get(NAMES.indexOf(name));
    }

    public static boolean knows(String name) {
        return NAMES.contains(name);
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
        } else if (term.isBare() && term.word().matches("[PM].{0,3}")) {
            advice = " No quantifier binds it here." + advice;
        }
        return term.spot().error(Wording.quote(term.word()) + " is not a known name." + advice);
    }
}
