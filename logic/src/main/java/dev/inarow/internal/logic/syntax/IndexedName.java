package dev.inarow.internal.logic.syntax;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A word that ends in a number, as M3 is the stem M with the index 3. A number has an empty stem. */
record IndexedName(String stem, int index) {
    private static final Pattern INDEXED = Pattern.compile("(.*[^0-9]|)([0-9]{1,9})");

    /** Returns null if the word ends in no number. */
    static @Nullable IndexedName of(String word) {
        Matcher matcher = INDEXED.matcher(word);
        return matcher.matches() ? new IndexedName(matcher.group(1), Integer.parseInt(matcher.group(2))) : null;
    }

    static String stemOf(String word) {
        IndexedName name = of(word);
        return name == null ? word : name.stem();
    }
}
