package dev.inarow.internal.mining.table;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;

/** Writes a workbook's cell as text. A date is stored as a number of days, and only its format tells that it is one. */
final class CellText {
    private static final double MILLIS_IN_A_DAY = 86_400_000;
    private static final double EPOCH_1900 =
            Dates.millis(LocalDate.of(1899, 12, 30).atStartOfDay());
    private static final double EPOCH_1904 =
            Dates.millis(LocalDate.of(1904, 1, 1).atStartOfDay());
    /** Excel counts 29 February 1900, which never was, as day 60. */
    private static final int FALSE_LEAP_DAY = 60;
    /** The first day of the year 10000. */
    private static final int END_OF_DAYS = 2_958_466;

    /** The numbers of ECMA-376's built-in formats for dates and times. */
    private static final Pattern BUILT_IN_DATE = Pattern.compile("1[4-9]|2[0-27-9]|3[0-6]|4[57]|5[0-8]");
    /** What a format code shows as it is, and its colours and locales: "days", \d, _d, *d or [Red]. */
    private static final Pattern LITERAL = Pattern.compile("\"[^\"]*+\"|[\\\\_*].|\\[[^]]*+]");

    private static final Pattern DATE_PART = Pattern.compile("(?i)[ymdhs]");
    /** A format such as [h]:mm shows a length of time, which is a plain number. */
    private static final Pattern ELAPSED = Pattern.compile("(?i)\\[[hms]++]");

    private CellText() {}

    static boolean isNumber(Cell cell) {
        return cell.getValue() instanceof BigDecimal;
    }

    static String of(Cell cell, boolean countsFrom1904) {
        if (!(cell.getValue() instanceof BigDecimal stored) || Double.isInfinite(stored.doubleValue())) {
            return cell.getText();
        }
        double number = stored.doubleValue();
        if (number < 0 || number >= END_OF_DAYS || !hasDateFormat(cell)) {
            return Numerals.spell(number);
        }
        if (number < 1) {
            return Dates.spellTimeOfDay(number * MILLIS_IN_A_DAY);
        }
        return Dates.spell(
                countsFrom1904
                        ? EPOCH_1904 + number * MILLIS_IN_A_DAY
                        : EPOCH_1900 + (number < FALSE_LEAP_DAY ? number + 1 : number) * MILLIS_IN_A_DAY);
    }

    private static boolean hasDateFormat(Cell cell) {
        String format = cell.getDataFormatString();
        if (format == null) {
            return BUILT_IN_DATE.matcher(String.valueOf(cell.getDataFormatId())).matches();
        }
        return !ELAPSED.matcher(format).find()
                && DATE_PART.matcher(LITERAL.matcher(format).replaceAll("")).find();
    }
}
