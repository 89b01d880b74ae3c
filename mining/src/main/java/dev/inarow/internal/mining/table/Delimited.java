package dev.inarow.internal.mining.table;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.inarow.input.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts delimited text, such as CSV, into fields, at whichever separator gives the most lines of one width. */
final class Delimited {
    /** Those less likely to stand inside a value come first, and win a tie. */
    private static final List<Character> SEPARATORS = List.of('\t', ';', '|', ',');

    private static final int LINES_SAMPLED = 200;
    private static final Pattern EXCEL_HINT = Pattern.compile("(?i)\"?sep=([\\t;|,: ])\"?(?=\\R)");

    private Delimited() {}

    static FieldGrid read(String text, ValueLimit limit, Warnings warnings) {
        Matcher hint = EXCEL_HINT.matcher(text);
        boolean hinted = hint.lookingAt();
        char separator = hinted ? hint.group(1).charAt(0) : likelySeparator(text);
        return new FieldGrid(
                split(hinted ? text.substring(hint.end()) : text, separator, limit::addRow, warnings),
                column -> separator == ',' ? Heading.Point.LIKELY_DECIMAL : Heading.Point.UNKNOWN);
    }

    private static char likelySeparator(String text) {
        List<String> sample = text.lines()
                .filter(line -> !line.isBlank())
                .limit(LINES_SAMPLED)
                .toList();
        char best = ',';
        long most = 0;
        for (char separator : SEPARATORS) {
            long agreeing = linesOfEqualWidth(sample, separator);
            if (agreeing > most) {
                most = agreeing;
                best = separator;
            }
        }
        // Spaces stand in titles and values too, so they separate only where nothing else does.
        return 4 * most <= sample.size() && linesOfEqualWidth(sample, ' ') > most ? ' ' : best;
    }

    private static long linesOfEqualWidth(List<String> sample, char separator) {
        try {
            return split(String.join("\n", sample), separator, (width, line) -> {}, new Warnings()).stream()
                    .filter(line -> line.fields().size() > 1)
                    .collect(groupingBy(line -> line.fields().size(), counting()))
                    .values()
                    .stream()
                    .reduce(0L, Math::max);
        } catch (InputException misfit) {
            return 0;
        }
    }

    private static List<Line> split(String text, char separator, Lines.Listener listener, Warnings warnings) {
        Lines lines = new Lines(listener);
        List<Integer> broken = new ArrayList<>();
        boolean quoted = text.indexOf('"') >= 0;
        int number = 0;
        try {
            for (CsvRecord record : CsvReader.builder()
                    .fieldSeparator(separator)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .trimWhitespacesAroundQuotes(quoted && separator != ' ')
                    .ofCsvRecord(text)) {
                number = (int) record.getStartingLineNumber();
                List<String> fields = record.getFields();
                if (quoted && fields.stream().anyMatch(field -> field.contains("\n") || field.contains("\r"))) {
                    broken.add(number);
                }
                lines.add(number, separator == ' ' ? new Line(number, fields).filled() : fields);
            }
        } catch (CsvParseException failure) {
            throw new InputException(
                    "The row after line " + number + " has a quotation mark out of place, or too many fields.",
                    failure);
        }
        warnings.addRows("A quoted value runs over several lines, so check that its quotation mark is closed", broken);
        return lines.all();
    }
}
