package dev.inarow.internal.mining.table;

import static dev.inarow.internal.text.Wording.quote;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.inarow.input.InputException;
import dev.inarow.internal.mining.table.Heading.Point;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.internal.text.Wording;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads one sheet of an xlsx workbook: the one named, or else the longest that is not hidden. */
final class Workbook {
    private static final long MAX_PADDED_CELLS = 2_000_000;
    private static final ReadingOptions WITH_FORMATS = new ReadingOptions(true, false);
    private static final Pattern ISO_DATE_CELL = Pattern.compile("(<(?:\\w++:)?c\\s[^<>]*?\\bt=[\"'])d(?=[\"'])");

    private record FilledSheet(String name, boolean hidden, FieldGrid grid) {}

    private Workbook() {}

    static FieldGrid read(byte[] bytes, @Nullable String wanted, ValueLimit limit, Warnings warnings) {
        List<FilledSheet> sheets = filledSheets(bytes, limit);
        if (sheets.isEmpty()) {
            throw new InputException("The file is empty.");
        }
        String names =
                Wording.either(sheets.stream().map(sheet -> quote(sheet.name())).toList());
        List<FilledSheet> candidates = sheets.stream()
                .filter(sheet -> wanted == null ? !sheet.hidden() : sheet.name().equalsIgnoreCase(wanted))
                .toList();
        FilledSheet chosen = candidates.stream()
                .max(Comparator.comparingInt(sheet -> sheet.grid().lines().size()))
                .orElseThrow(() -> new InputException(
                        wanted == null
                                ? "Only hidden sheets have data; --sheet takes " + names + "."
                                : "No sheet with data is named " + quote(wanted) + "; choose " + names + "."));
        if (candidates.size() > 1) {
            warnings.add("Only the longest sheet, " + quote(chosen.name()) + ", is read; --sheet takes " + names + ".");
        }
        return chosen.grid();
    }

    private static List<FilledSheet> filledSheets(byte[] bytes, ValueLimit limit) {
        try {
            try {
                return readSheets(bytes, limit);
            } catch (IllegalStateException unknownCellType) {
                return readSheets(withIsoDatesAsText(bytes), limit);
            }
        } catch (InputException | Stopped refusal) {
            throw refusal;
        } catch (IOException | RuntimeException damage) {
            throw new InputException("The file is a zip archive, but not an xlsx workbook that can be read.", damage);
        }
    }

    private static List<FilledSheet> readSheets(byte[] bytes, ValueLimit limit) throws IOException {
        List<FilledSheet> sheets = new ArrayList<>();
        try (ReadableWorkbook book = new ReadableWorkbook(new ByteArrayInputStream(bytes), WITH_FORMATS)) {
            for (Sheet sheet : book.getSheets().toList()) {
                FieldGrid grid = grid(rowsOf(sheet, limit.steps()), book.isDate1904(), limit);
                if (!grid.lines().isEmpty()) {
                    sheets.add(
                            new FilledSheet(sheet.getName(), sheet.getVisibility() != SheetVisibility.VISIBLE, grid));
                }
            }
        }
        return sheets;
    }

    private static List<Row> rowsOf(Sheet sheet, StepCounter steps) throws IOException {
        List<Row> rows = new ArrayList<>();
        try (Stream<Row> stream = sheet.openStream()) {
            stream.forEachOrdered(row -> {
                steps.add(1 + row.getCellCount());
                rows.add(row);
            });
        }
        return rows;
    }

    /** Strict xlsx stores a date as ISO text in a cell of type "d", which the library refuses. It reads type "str". */
    private static byte[] withIsoDatesAsText(byte[] workbook) throws IOException {
        ByteArrayOutputStream copy = new ByteArrayOutputStream();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(workbook));
                ZipOutputStream out = new ZipOutputStream(copy)) {
            for (ZipEntry part = in.getNextEntry(); part != null; part = in.getNextEntry()) {
                out.putNextEntry(new ZipEntry(part.getName()));
                // Latin-1 maps each byte to one character, so all other bytes stay as they are.
                String xml = new String(in.readAllBytes(), ISO_8859_1);
                out.write(ISO_DATE_CELL.matcher(xml).replaceAll("$1str").getBytes(ISO_8859_1));
            }
        }
        return copy.toByteArray();
    }

    /** A sheet does not store the empty cells that end a row, so all rows are made as wide as the widest. */
    private static FieldGrid grid(List<Row> rows, boolean countsFrom1904, ValueLimit limit) {
        int width = rows.stream().mapToInt(Row::getCellCount).max().orElse(0);
        long padded = (long) width * rows.size();
        if (padded > MAX_PADDED_CELLS
                && padded
                        > 8 * rows.stream().mapToLong(Row::getPhysicalCellCount).sum()) {
            throw new InputException("The sheet is " + Wording.count(width, "column")
                    + " wide, but nearly empty. Is there a stray cell far to the right?");
        }
        Lines lines = new Lines(limit::addRow);
        BitSet withNumberCells = new BitSet();
        for (Row row : rows) {
            lines.add(
                    row.getRowNum(),
                    IntStream.range(0, width)
                            .mapToObj(column -> row.getOptionalCell(column)
                                    .map(cell -> CellText.of(cell, countsFrom1904))
                                    .orElse(""))
                            .toList());
            row.stream()
                    .filter(cell -> cell != null && CellText.isNumber(cell))
                    .mapToInt(Cell::getColumnIndex)
                    .forEach(withNumberCells::set);
        }
        return new FieldGrid(lines.all(), column -> withNumberCells.get(column) ? Point.DECIMAL : Point.UNKNOWN);
    }
}
