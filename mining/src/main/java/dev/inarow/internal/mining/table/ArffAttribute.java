package dev.inarow.internal.mining.table;

import static dev.inarow.internal.text.Wording.quote;
import static java.util.Objects.requireNonNull;

import dev.inarow.input.InputException;
import dev.inarow.internal.mining.table.Heading.Point;
import dev.inarow.internal.mining.table.Heading.Use;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TimeZone;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** One attribute of an ARFF file. It takes its value of each row, and holds that to the declared type. */
final class ArffAttribute {
    private enum Kind {
        NOMINAL,
        STRING,
        NUMERIC,
        DATE
    }

    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?\\d++)?|NaN");
    private static final String DEFAULT_DATE_FORMAT = "yyyy-MM-dd'T'HH:mm:ss";

    private final Kind kind;
    private final Set<String> declared = new LinkedHashSet<>();
    private final @Nullable SimpleDateFormat dateFormat;
    private final ColumnBuilder column = new ColumnBuilder();
    /** For a numeric or date attribute, the number of each distinct field. */
    private final DoubleStream.Builder numbers = DoubleStream.builder();

    private Heading heading;

    /** Takes the tokens after the attribute's name. */
    ArffAttribute(int index, String name, List<ArffToken> type, int line) {
        kind = kindOf(name, type.get(0), line);
        boolean numeric = kind == Kind.NUMERIC || kind == Kind.DATE;
        heading = new Heading(
                index, name, numeric ? Heading.Type.NUMBER : Heading.Type.CATEGORY, Use.INPUT, Point.DECIMAL);
        if (kind == Kind.NOMINAL) {
            int end = type.indexOf(ArffToken.CLOSE);
            if (end < 0) {
                throw new InputException("Line " + line + " does not close the values of " + quote(name) + " with }.");
            }
            type.subList(1, end).forEach(value -> declared.add(value.text()));
        }
        dateFormat =
                kind == Kind.DATE ? dateFormat(type.size() > 1 ? type.get(1).text() : DEFAULT_DATE_FORMAT, line) : null;
    }

    private static Kind kindOf(String name, ArffToken type, int line) {
        // KEEL adds a range, as in integer[1,5].
        return switch (type.text().toLowerCase(Locale.ROOT).split("\\[", -1)[0]) {
            case "{" -> Kind.NOMINAL;
            case "string" -> Kind.STRING;
            case "numeric", "real", "integer" -> Kind.NUMERIC;
            case "date" -> Kind.DATE;
            case "relational" ->
                throw new InputException("Line " + line + " declares " + quote(name)
                        + " as a relational attribute, which cannot be mined. Give each of its parts a column.");
            default ->
                throw new InputException("Line " + line + " gives " + quote(name) + " the type " + quote(type.text())
                        + ", but ARFF has numeric, string, date and {...}. A name with a space needs quotation marks.");
        };
    }

    /** ARFF defines its date formats as those of {@link SimpleDateFormat}. */
    private static SimpleDateFormat dateFormat(String pattern, int line) {
        try {
            SimpleDateFormat format = new SimpleDateFormat(pattern, Locale.ENGLISH);
            format.setTimeZone(TimeZone.getTimeZone("UTC"));
            format.setLenient(false);
            return format;
        } catch (IllegalArgumentException mistake) {
            throw new InputException("Line " + line + " has " + quote(pattern) + ", which is no date format.", mistake);
        }
    }

    String name() {
        return heading.name();
    }

    void markAsOutput() {
        heading = heading.asOutput();
    }

    void add(ArffToken token, int line) {
        if (token.isMissing()) {
            column.addMissing();
        } else if (column.add(token.text())) {
            checkNew(token.text(), line);
        }
    }

    /** Adds what a sparse row means by leaving the attribute out: 0, which for categories is the first value. */
    void addOmitted(int line) {
        switch (kind) {
            case NUMERIC -> add(new ArffToken("0", true), line);
            case DATE -> add(new ArffToken(requireNonNull(dateFormat).format(0L), true), line);
            case NOMINAL, STRING ->
                (kind == Kind.NOMINAL ? declared : column.values())
                        .stream().findFirst().ifPresentOrElse(column::add, column::addMissing);
        }
    }

    private void checkNew(String value, int line) {
        switch (kind) {
            case NUMERIC -> numbers.add(number(value, line));
            case DATE -> numbers.add(millis(value, line));
            case NOMINAL -> {
                if (!declared.contains(value)) {
                    throw misfit(value, line, "is not among the values declared for");
                }
            }
            case STRING -> {}
        }
    }

    private double number(String value, int line) {
        double number = NUMBER.matcher(value).matches() ? Double.parseDouble(value) : Double.POSITIVE_INFINITY;
        if (Double.isInfinite(number)) {
            throw misfit(value, line, "is not a number, as declared for");
        }
        return number;
    }

    private double millis(String value, int line) {
        SimpleDateFormat format = requireNonNull(dateFormat);
        ParsePosition end = new ParsePosition(0);
        Date date = format.parse(value, end);
        if (date == null || end.getIndex() < value.length()) {
            throw misfit(value, line, "is not a date of the form " + quote(format.toPattern()) + ", as declared for");
        }
        return (double) date.toInstant().toEpochMilli();
    }

    private InputException misfit(String value, int line, String flaw) {
        return new InputException(
                "Line " + line + " has " + quote(value) + ", which " + flaw + " " + quote(name()) + ".");
    }

    Column toColumn(StepCounter steps) {
        Column fields = column.build(heading);
        steps.add(fields.rows());
        return switch (kind) {
            case NUMERIC -> fields.asNumbers(numbers.build().toArray(), Numerals::spell);
            case DATE -> fields.asNumbers(numbers.build().toArray(), Dates::spell);
            case NOMINAL, STRING -> fields;
        };
    }
}
