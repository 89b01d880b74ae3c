package dev.inarow.internal.mining.table;

import static dev.inarow.internal.text.Wording.count;
import static dev.inarow.internal.text.Wording.quote;

import dev.inarow.input.InputException;
import dev.inarow.internal.mining.table.Heading.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Weka's ARFF, dense or sparse, and KEEL's dialect of it. */
final class Arff {
    private static final Pattern SIGN = Pattern.compile("(?im)^\\h*+@attribute\\h");
    private static final Pattern WORD =
            Pattern.compile("'((?:[^'\\\\]++|\\\\.)*+)'|\"((?:[^\"\\\\]++|\\\\.)*+)\"|%.*|([^\\s,{}%]++)");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");
    private static final Pattern NUMERIC = Pattern.compile("(?i)(numeric|real|integer).*");

    private final List<Heading> headings = new ArrayList<>();
    private final List<Set<String>> declared = new ArrayList<>();
    /** What a sparse row leaves unsaid: each attribute's first value. */
    private final List<String> defaults = new ArrayList<>();

    private final Lines rows = new Lines();
    private boolean inData;

    private Arff() {}

    static boolean recognises(String text) {
        return SIGN.matcher(text).find();
    }

    static Table read(String text, Warnings warnings) {
        Arff arff = new Arff();
        int number = 0;
        for (String line : text.lines().map(String::strip).toList()) {
            number++;
            List<String> words = words(line);
            if (words.isEmpty()) {
                continue;
            }
            if (arff.inData && !line.startsWith("```")) {
                arff.addRow(number, line.startsWith("{") ? arff.expanded(number, words) : words);
            } else if (!arff.obeys(line, words)) {
                warnings.add("Line " + number + " is not ARFF, and is passed over: " + quote(line) + ".");
            }
        }
        if (!arff.inData) {
            throw new InputException("The ARFF file has no @data line.");
        }
        return Table.of(arff.headings, arff.rows.all(), warnings);
    }

    private static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(line); word.find(); ) {
            String quoted = word.group(1) != null ? word.group(1) : word.group(2);
            if (quoted != null) {
                words.add(Lines.tidy(ESCAPE.matcher(quoted).replaceAll("$1")));
            } else if (word.group(3) != null) {
                words.add(word.group(3));
            }
        }
        return words;
    }

    private boolean obeys(String line, List<String> words) {
        switch (words.get(0).toLowerCase(Locale.ROOT)) {
            case "@relation", "@inputs", "@input" -> {}
            case "@data" -> inData = true;
            case "@outputs", "@output" ->
                headings.replaceAll(heading -> words.contains(heading.name())
                        ? new Heading(heading.index(), heading.name(), heading.type(), Use.OUTPUT)
                        : heading);
            case "@attribute" -> {
                if (words.size() < 3) {
                    return false;
                }
                declare(words.get(1), words.subList(2, words.size()), line.matches("[^%]*\\{.*}.*"));
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void declare(String name, List<String> type, boolean nominal) {
        boolean numeric = !nominal && NUMERIC.matcher(type.get(0)).matches();
        headings.add(
                new Heading(headings.size(), name, numeric ? Heading.Type.NUMBER : Heading.Type.CATEGORY, Use.INPUT));
        Set<String> values = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        values.addAll(nominal ? type : List.of());
        declared.add(values);
        defaults.add(nominal ? type.get(0) : "0");
    }

    private List<String> expanded(int number, List<String> pairs) {
        List<String> fields = new ArrayList<>(defaults);
        for (int i = 0; i < pairs.size(); i += 2) {
            String index = pairs.get(i);
            if (i + 1 == pairs.size() || !index.matches("\\d{1,9}") || Integer.parseInt(index) >= fields.size()) {
                throw new InputException("Line " + number + " has " + quote(index)
                        + " where a sparse row needs an attribute's number and its value.");
            }
            fields.set(Integer.parseInt(index), pairs.get(i + 1));
        }
        return fields;
    }

    private void addRow(int number, List<String> fields) {
        if (fields.size() != headings.size()) {
            throw new InputException("Line " + number + " has " + count(fields.size(), "field")
                    + ", but the file declares " + count(headings.size(), "attribute") + ".");
        }
        for (Heading heading : headings) {
            String field = fields.get(heading.index());
            Set<String> allowed = declared.get(heading.index());
            if (!allowed.isEmpty() && Column.isValue(field) && !allowed.contains(field)) {
                throw new InputException("Line " + number + " has " + quote(field)
                        + ", which is not among the values declared for " + quote(heading.name()) + ".");
            }
        }
        rows.add(number, fields);
    }
}
