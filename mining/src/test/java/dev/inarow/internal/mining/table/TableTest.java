package dev.inarow.internal.mining.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.input.InputException;
import dev.inarow.internal.mining.MadeTables;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

final class TableTest {
    private static final String HEADER = "sky,wind,go\n";
    private static final String ROWS = """
            sun,föhn,yes
            rain,gale,no
            sun,gale,yes
            rain,föhn,no
            sun,?,yes
            rain,gale,no
            """;
    private static final String CLEAN = HEADER + ROWS;
    private static final String ARFF = """
            % A comment
            @RELATION weather
            @attribute 'sky' { sun, rain }
            @Attribute wind{föhn,"gale"}
            @attribute go {yes,no} % and another
            @data
            """;

    private final Warnings warnings = new Warnings();

    private Table read(byte[] bytes) {
        return MadeTables.read(bytes, Table.Hints.NONE, warnings);
    }

    private Table read(String text) {
        return read(text.getBytes(UTF_8));
    }

    private static String asCsv(Table table) {
        Stream<Stream<String>> rows = IntStream.range(0, table.lines().size())
                .mapToObj(row -> table.columns().stream().map(column -> column.value(row)));
        return Stream.concat(Stream.of(table.columns().stream().map(Column::name)), rows)
                .map(fields -> fields.collect(Collectors.joining(",", "", "\n")))
                .collect(Collectors.joining());
    }

    static Stream<String> spellings() {
        return Stream.of(
                CLEAN,
                CLEAN.strip(),
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace("\n", "\n\n  \n"),
                CLEAN.replace("\n", ",\n") + ",,,\n",
                HEADER + ROWS.replace("\n", ",\n"),
                CLEAN.replace(",", ";"),
                CLEAN.replace(",", "\t"),
                CLEAN.replace(",", " | "),
                CLEAN.replace(",", "   "),
                CLEAN.replace(",", ",\u00a0"),
                CLEAN.replace("?", ""),
                CLEAN.replaceAll("[^,\n]+", " \"$0\""),
                CLEAN.replaceFirst("ö", "o\u0308"),
                "sep=;\n" + CLEAN.replace(",", ";"),
                HEADER + "C,C,C\nI,I,O\n" + ROWS,
                ARFF + ROWS,
                ARFF + ROWS.replace("rain,föhn,no", "{0 rain, 2 no}"));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void readsAFileHoweverItIsSpelled(String text) {
        assertThat(asCsv(read(text))).isEqualTo(CLEAN);
        assertThat(warnings.all()).isEmpty();
    }

    static Stream<String> untidy() {
        return Stream.of(
                "Days out\n\n" + CLEAN,
                "Days out,,\n,,\n" + CLEAN,
                "Exported,Monday\n" + CLEAN,
                "Weather,Weather,Choice\n" + CLEAN,
                "```csv\n" + CLEAN + "```\n",
                CLEAN + "# the end\n",
                CLEAN.replace("sun,gale,yes", "SUN,Gale,yes"),
                ARFF.replace("@data", "$ stray\n@data") + ROWS);
    }

    @ParameterizedTest
    @MethodSource("untidy")
    void saysWhatItPassesOver(String text) {
        assertThat(asCsv(read(text))).isEqualTo(CLEAN);
        assertThat(warnings.all()).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "windows-1252"})
    void findsTheEncoding(String name) {
        Charset charset = Charset.forName(name);
        if (name.startsWith("UTF")) {
            assertThat(asCsv(read(("\uFEFF" + CLEAN).getBytes(charset)))).isEqualTo(CLEAN);
        }
        if (!name.contains("32")) {
            assertThat(asCsv(read(CLEAN.getBytes(charset)))).isEqualTo(CLEAN);
        }
    }

    @Test
    void tellsAHeaderFromData() {
        assertThat(asCsv(read(ROWS))).isEqualTo("column1,column2,column3\n" + ROWS);
        assertThat(read("1,2,3\n" + ROWS).lines()).containsExactly(2, 3, 4, 5, 6, 7);
        assertThat(read(HEADER + ROWS.repeat(2) + CLEAN).lines()).hasSize(18);
        assertThat(MadeTables.read(CLEAN.getBytes(UTF_8), new Table.Hints(false, null), warnings)
                        .lines())
                .hasSize(7);
    }

    @Test
    void readsGzipAndRefusesItCutShort() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(CLEAN.getBytes(UTF_8));
        }
        assertThat(asCsv(read(bytes.toByteArray()))).isEqualTo(CLEAN);
        assertThatThrownBy(() -> read(Arrays.copyOf(bytes.toByteArray(), 30))).hasMessageContaining("cut short");
    }

    @Test
    void readsTheLongestSheetOfAWorkbook() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var book = new org.dhatim.fastexcel.Workbook(bytes, "test", "1.0")) {
            book.newWorksheet("Notes").value(0, 0, "Nothing here");
            Worksheet sheet = book.newWorksheet("Days");
            sheet.value(0, 1, "Days out");
            List<String> lines = CLEAN.lines().toList();
            for (int row = 0; row < lines.size(); row++) {
                String[] fields = lines.get(row).split(",", -1);
                for (int column = 0; column < fields.length; column++) {
                    sheet.value(row + 2, column + 1, fields[column]);
                }
            }
        }
        Table table = read(bytes.toByteArray());
        assertThat(asCsv(table)).isEqualTo(CLEAN);
        assertThat(table.lines()).startsWith(4);
        assertThat(warnings.all()).hasSize(2).first().asString().contains("'Days'", "--sheet");
        assertThatThrownBy(() -> MadeTables.read(bytes.toByteArray(), new Table.Hints(null, "Nights"), warnings))
                .hasMessage("No sheet with data is named 'Nights'; choose 'Notes' or 'Days'.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "false | sun,yes          | Line 8 has 2 fields, but the table has 3 columns.",
                "false | sun,gale,yes,yes | Line 8 has 4 fields, but the table has 3 columns.",
                "true  | sun,yes          | Line 13 has 2 fields, but the file declares 3 attributes.",
                "true  | fog,gale,no      | Line 13 has 'fog', which is not among the values declared for 'sky'.",
                "true  | {7 no}           | Line 13 has '7' where a sparse row needs an attribute's number and its value."
            })
    void namesTheLineOfABadRow(boolean arff, String row, String message) {
        assertThatThrownBy(() -> read((arff ? ARFF : HEADER) + ROWS + row + "\n" + ROWS))
                .isInstanceOf(InputException.class)
                .hasMessage(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n ,, \n", HEADER, ARFF, "one\ntwo\n", "PK\3\4", "@attribute a {b}\n", "a,b\0\0"})
    void refusesWhatIsNoTable(String text) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(InputException.class);
    }

    @Test
    void cutsMeasurementsIntoEvenRanges() {
        Table table = read("size;kind\n"
                + IntStream.range(0, 20).mapToObj(i -> i + ",5;k\n").collect(Collectors.joining()) + "NA;k\n");
        Column ranges = Ranges.cut(numbersOf(table));
        assertThat(ranges.values()).startsWith("[0.5..3.5]", "(3.5..7.5]");
        assertThat(ranges.counts()).containsExactly(4, 4, 4, 4, 4);
        assertThat(ranges.code(20)).isEqualTo(Column.MISSING);
    }

    private Column numbersOf(Table table) {
        return Numerals.read(table.columns().get(0), table.lines(), MadeTables.steps(), warnings);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1,2%02d    | 900     | 900   | 1219   | '1,200' is read as 1200
        1.2%02d    | 900     | 900   | 1219   | '1.200' is read as 1200
        1,2%02d.5  | 1,100   | 1100  | 1219.5 |
        1 2%02d,5  | 900     | 900   | 1219.5 |
        1,2%02d    | 1,100   | 1.1   | 1.219  | '1,200' is read as 1.2
        1.2%02d    | 0.125   | 0.125 | 1.219  |
        1.2%02d    | #DIV/0! | 1.2   | 1.219  |
        %d         | −8      | -8    | 19     |
        −%d,5      | 2e−1    | -19.5 | 0.2    |
        """)
    void readsNumbersAsASpreadsheetShowsThem(String format, String last, double least, double most, String warning) {
        Column column = numbersOf(twentyRowsAndOne(format, last));
        assertThat(column.number(0)).isEqualTo(least);
        assertThat(column.number(column.values().size() - 1)).isEqualTo(most);
        assertThat(warnings.all()).hasSize(warning == null ? 0 : 1).allMatch(said -> said.contains(warning));
    }

    @Test
    void aWordAmongNumbersMakesWordsOfThemAll() {
        assertThat(numbersOf(twentyRowsAndOne("1.2%02d", "about 1")).isNumeric())
                .isFalse();
        assertThat(warnings.all())
                .containsExactly("Line 22 has 'about 1' in column 'size', so its numbers are read as words.");
    }

    @Test
    void warnsOfAWordAmongTheNumbersOfAShortTableButNotAmongCategories() {
        numbersOf(read("size,class\n2,a\n3,b\n4,a\nmore,b\n2,a\n3,b\n4,a\nmore,b"));
        assertThat(warnings.all()).isEmpty();
        numbersOf(read("size,class\n85,a\n80,b\n83,a\n(8.25),b\n65,a\n64,b"));
        assertThat(warnings.all())
                .containsExactly("Line 5 has '(8.25)' in column 'size', so its numbers are read as words.");
    }

    private Table twentyRowsAndOne(String format, String last) {
        return read(Stream.concat(
                        IntStream.range(0, 20).mapToObj(row -> String.format(Locale.ROOT, format, row)),
                        Stream.of(last))
                .collect(Collectors.joining("\tyes\n", "size\tclass\n", "\tno\n")));
    }
}
