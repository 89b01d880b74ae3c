package dev.inarow.internal.mining.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.internal.mining.MadeTables;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The workbooks are written as XML, since no one library writes every kind of cell. */
final class WorkbookTest {
    private static final String TYPES = """
        <Types><Override PartName="/xl/workbook.xml"
          ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/>
        <Override PartName="/xl/styles.xml"
          ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml"/></Types>""";
    private static final String BOOK = """
        <workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
        <workbookPr date1904="%s"/><sheets><sheet name="Lookup" sheetId="1" state="hidden" r:id="rId1"/>
        <sheet name="Data" sheetId="2" r:id="rId2"/></sheets></workbook>""";
    private static final String LINKS = """
        <Relationships><Relationship Id="rId1" Target="lookup.xml"/><Relationship Id="rId2" Target="data.xml"/>
        </Relationships>""";
    private static final String STYLES = """
        <styleSheet><numFmts><numFmt numFmtId="164" formatCode="dd/mm/yyyy hh:mm"/>
        <numFmt numFmtId="165" formatCode="0.0 &quot;days&quot;"/></numFmts>
        <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="20"/>
        </cellXfs></styleSheet>""";

    private final Warnings warnings = new Warnings();

    private static String sheet(String cellAttributes, String values) {
        StringBuilder rows = new StringBuilder(
                "<row r='1'><c r='A1' t='str'><v>tried</v></c><c r='B1' t='str'><v>class</v></c></row>");
        int row = 1;
        for (String value : values.split(" ", -1)) {
            rows.append("<row r='#'><c r='A#' %s><v>%s</v></c><c r='B#' t='str'><v>yes</v></c></row>"
                    .formatted(cellAttributes, value)
                    .replace("#", String.valueOf(++row)));
        }
        return "<worksheet><sheetData>" + rows + "</sheetData></worksheet>";
    }

    private Table read(String data, boolean countsFrom1904, String sheet) throws IOException {
        Map<String, String> parts = Map.of(
                "[Content_Types].xml", TYPES,
                "xl/workbook.xml", BOOK.formatted(countsFrom1904),
                "xl/_rels/workbook.xml.rels", LINKS,
                "xl/styles.xml", STYLES,
                "xl/lookup.xml", sheet("", "1 2 3 4 5 6 7 8 9"),
                "xl/data.xml", data);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        return MadeTables.read(bytes.toByteArray(), new Table.Hints(null, sheet), warnings);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        s='0' | false | 2.125 6 1.0 1E-3                     | 2.125 6 1 0.001
        s='3' | false | 45352 2.5 3                          | 45352 2.5 3
        s='1' | false | 45352 1 61                           | 2024-03-01 1900-01-01 1900-03-01
        s='1' | true  | 43890 1 2                            | 2024-03-01 1904-01-02 1904-01-03
        s='2' | false | 45352.5 45352.75 45353               | 2024-03-01T12:00 2024-03-01T18:00 2024-03-02
        s='4' | false | 0.5 0.25 0.39583333333333331         | 12:00 06:00 09:30
        t='d' | false | 2024-03-01T00:00:00Z 2024-03-02 2024-03-03T09:30:00 | 2024-03-01 2024-03-02 2024-03-03T09:30
        """)
    void readsNumbersAndDatesAsTheCellsDeclare(String attributes, boolean from1904, String stored, String expected)
            throws IOException {
        Table table = read(sheet(attributes, stored), from1904, null);
        Column column = Numerals.read(table.columns().get(0), table.lines(), MadeTables.steps(), warnings);
        assertThat(column.isNumeric()).isTrue();
        assertThat(IntStream.range(0, column.rows()).mapToObj(column::value))
                .isEqualTo(List.of(expected.split(" ", -1)));
        assertThat(warnings.all()).isEmpty();
    }

    @Test
    void readsAHiddenSheetOnlyByItsName() throws IOException {
        assertThat(read(sheet("", "1 2 3"), false, null).lines()).hasSize(3);
        assertThat(read(sheet("", "1 2 3"), false, "Lookup").lines()).hasSize(9);
    }
}
