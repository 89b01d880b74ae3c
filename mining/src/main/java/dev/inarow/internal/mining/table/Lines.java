package dev.inarow.internal.mining.table;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Gathers the lines that are not blank. A table of categories repeats itself, so equal fields share one string. */
final class Lines {
    /** Measurements rarely repeat, so the strings to share are forgotten whenever there are this many. */
    private static final int MAX_SHARED = 1 << 14;

    private static final Pattern SPACES = Pattern.compile("[\\h\\v\\u200B\\uFEFF]+");

    private final Map<String, String> tidied = new HashMap<>();
    private final List<Line> lines = new ArrayList<>();
    private final Listener listener;

    /** Hears of each line before it is kept, and may end the reading by throwing. */
    interface Listener {
        void addRow(int width, int number);
    }

    Lines(Listener listener) {
        this.listener = listener;
    }

    void add(int number, List<String> fields) {
        listener.addRow(fields.size(), number);
        List<String> tidy = new ArrayList<>(fields.size());
        for (String field : fields) {
            tidy.add(shared(field));
        }
        Line line = new Line(number, tidy);
        if (line.usedWidth() > 0) {
            lines.add(line);
        }
    }

    private String shared(String field) {
        if (tidied.size() == MAX_SHARED) {
            tidied.clear();
        }
        return tidied.computeIfAbsent(field, Lines::tidy);
    }

    private static String tidy(String field) {
        if (isVisibleAscii(field)) {
            return field;
        }
        return Normalizer.normalize(SPACES.matcher(field).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }

    private static boolean isVisibleAscii(String field) {
        for (int at = 0; at < field.length(); at++) {
            if (field.charAt(at) <= ' ' || field.charAt(at) > '~') {
                return false;
            }
        }
        return true;
    }

    List<Line> all() {
        return lines;
    }
}
