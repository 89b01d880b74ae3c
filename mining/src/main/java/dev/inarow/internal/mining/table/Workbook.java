package dev.inarow.internal.mining.table;

import static dev.inarow.internal.text.Wording.quote;

import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** Reads one sheet of an xlsx workbook: the one named, or else the longest. */
final class Workbook {
    private static final long MAX_PADDED_CELLS = 2_000_000;

    private Workbook() {}

    static List<Line> read(byte[] bytes, @Nullable String wanted, Warnings warnings) {
        Map<String, List<Line>> sheets = filledSheets(bytes);
        if (sheets.isEmpty()) {
            return List.of();
        }
        String names =
                Wording.either(sheets.keySet().stream().map(Wording::quote).toList());
        var chosen = sheets.entrySet().stream()
                .filter(sheet -> wanted == null || sheet.getKey().equalsIgnoreCase(wanted))
                .max(Comparator.comparingInt(sheet -> sheet.getValue().size()))
                .orElseThrow(() -> new InputException(
                        "No sheet with data is named " + quote(String.valueOf(wanted)) + "; choose " + names + "."));
        if (wanted == null && sheets.size() > 1) {
            warnings.add(
                    "Only the longest sheet, " + quote(chosen.getKey()) + ", is read; --sheet takes " + names + ".");
        }
        return chosen.getValue();
    }

    private static Map<String, List<Line>> filledSheets(byte[] bytes) {
        Map<String, List<Line>> sheets = new LinkedHashMap<>();
        try (ReadableWorkbook book = new ReadableWorkbook(new ByteArrayInputStream(bytes))) {
            for (Sheet sheet : book.getSheets().toList()) {
                sheets.put(sheet.getName(), lines(sheet.read()));
            }
        } catch (IOException | RuntimeException damage) {
            throw new InputException("The file is a zip archive, but not an xlsx workbook that can be read.", damage);
        }
        sheets.values().removeIf(List::isEmpty);
        return sheets;
    }

    /** A sheet does not store the empty cells that end a row, so all rows are made as wide as the widest. */
    private static List<Line> lines(List<Row> rows) {
        int width = rows.stream().mapToInt(Row::getCellCount).max().orElse(0);
        if ((long) width * rows.size() > MAX_PADDED_CELLS
                && (long) width * rows.size()
                        > 8 * rows.stream().mapToLong(Row::getPhysicalCellCount).sum()) {
            throw new InputException("The sheet is " + Wording.count(width, "column")
                    + " wide, but nearly empty. Is there a stray cell far to the right?");
        }
        Lines lines = new Lines();
        for (Row row : rows) {
            lines.add(
                    row.getRowNum(),
                    IntStream.range(0, width)
                            .mapToObj(i ->
                                    row.getOptionalCell(i).map(Cell::getText).orElse(""))
                            .toList());
        }
        return lines.all();
    }
}
