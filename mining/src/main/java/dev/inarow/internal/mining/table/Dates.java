package dev.inarow.internal.mining.table;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.TemporalAccessor;
import java.util.List;

/** Dates and times as numbers that a learner can put in order: milliseconds from 1970. They are written in ISO 8601. */
final class Dates {
    private Dates() {}

    static boolean areAll(List<String> values) {
        return values.stream().noneMatch(value -> Double.isNaN(parse(value)));
    }

    /** Whatever is no date or time becomes missing. */
    static Column read(Column column) {
        boolean timesOfDay = column.values().stream().noneMatch(value -> value.indexOf('-') > 0);
        return column.asNumbers(
                column.values().stream().mapToDouble(Dates::parse).toArray(),
                timesOfDay ? Dates::spellTimeOfDay : Dates::spell);
    }

    /** Reads 2024-03-01, 2024-03-01T09:30, 2024-03-01 09:30:15Z or 09:30. Returns NaN for anything else. */
    static double parse(String text) {
        try {
            if (!text.contains(":")) {
                return millis(LocalDate.parse(text).atStartOfDay());
            }
            if (!text.contains("-")) {
                return millis(LocalTime.parse(text).atDate(LocalDate.EPOCH));
            }
            TemporalAccessor moment = DateTimeFormatter.ISO_DATE_TIME.parseBest(
                    text.replace(' ', 'T'), Instant::from, LocalDateTime::from);
            return moment instanceof Instant instant ? (double) instant.toEpochMilli() : millis((LocalDateTime) moment);
        } catch (DateTimeParseException | ArithmeticException other) {
            return Double.NaN;
        }
    }

    /** Leaves out the time if it is midnight. */
    static String spell(double millis) {
        LocalDateTime moment = at(millis);
        return moment.toLocalTime().equals(LocalTime.MIDNIGHT)
                ? moment.toLocalDate().toString()
                : moment.toString();
    }

    static String spellTimeOfDay(double millis) {
        return at(millis).toLocalTime().toString();
    }

    static double millis(LocalDateTime moment) {
        return (double) moment.toInstant(ZoneOffset.UTC).toEpochMilli();
    }

    private static LocalDateTime at(double millis) {
        return LocalDateTime.ofInstant(Instant.ofEpochMilli(Math.round(millis)), ZoneOffset.UTC);
    }
}
