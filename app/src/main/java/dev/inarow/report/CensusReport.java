package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.census.Census;
import dev.inarow.census.Fraction;
import dev.inarow.census.Tally;
import dev.inarow.game.Status;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A census, in all and by ply. */
public record CensusReport(Census census) implements Report {
    private static final int MAX_DIGITS = 27;
    private static final BigInteger TOO_LONG_TO_PRINT = BigInteger.TEN.pow(MAX_DIGITS);

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("spec", census.game().spec());
        writeTally(json, census.total());
        json.writeBooleanField("exact", census.hasExactChances());
        json.writeStringField(
                "orders", census.fillingOrders().map(BigInteger::toString).orElse(null));
        json.writeArrayFieldStart("byPly");
        int ply = 0;
        for (Tally tally : census.byPly()) {
            json.writeStartObject();
            json.writeNumberField("ply", ply++);
            writeTally(json, tally);
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeBooleanField("wholeGame", census.isWholeGame());
        json.writeBooleanField("complete", census.isComplete());
        Json.writeSeconds(json, census.time());
    }

    private void writeTally(JsonGenerator json, Tally tally) throws IOException {
        List<Tally> ended = byResult(tally);
        json.writeNumberField("positions", tally.positions());
        json.writeObjectField("distinct", distinct(tally));
        Json.writeByResult(json, "final", ended, Tally::positions);
        Json.writeByResult(json, "finalDistinct", ended, CensusReport::distinct);
        Json.writeByResult(json, "games", ended, part -> part.games().toString());
        Json.writeByResult(
                json,
                "random",
                ended,
                part -> census.hasExactChances() ? part.chance().toString() : decimal(part.chance()));
    }

    private static List<Tally> byResult(Tally tally) {
        return List.of(tally.only(Status.X_WINS), tally.only(Status.O_WINS), tally.only(Status.DRAW));
    }

    private static @Nullable Long distinct(Tally tally) {
        return tally.distinct().isPresent() ? tally.distinct().getAsLong() : null;
    }

    @Override
    public String text(Palette palette) {
        Tally total = census.total();
        String scope = census.isWholeGame() ? "" : " to ply " + (census.byPly().size() - 1);
        List<List<String>> results = new ArrayList<>(List.of(
                List.of("", "X wins", "O wins", "drawn", "all"),
                rowOfTotals("final positions", part -> number(part.positions())),
                rowOfTotals("  up to symmetry", CensusReport::distinctText),
                rowOfTotals("games", part -> number(part.games())),
                rowOfTotals("random play", part -> decimal(part.chance()))));
        boolean fractionsFit = total.only(Status.X_WINS).chance().toString().length() <= MAX_DIGITS;
        if (census.hasExactChances() && fractionsFit) {
            results.add(rowOfTotals("  exactly", part -> part.chance().toString()));
        }
        return census.game().spec() + scope + " has " + number(total.positions()) + " positions, "
                + distinctText(total) + " up to symmetry.\n\n"
                + TextTable.draw(results, palette) + "\n"
                + census.fillingOrders()
                        .map(orders -> "The board can be filled in " + number(orders)
                                + " orders, if no line ends the game.\n\n")
                        .orElse("")
                + TextTable.draw(rowsByPly(), palette)
                + (census.hasExactChances() && !fractionsFit ? "\n--json has the odds as exact fractions." : "")
                + whyItStopped()
                + palette.faint(
                        Words.format("\nCounted in %.3f s.", census.time().toNanos() / 1e9));
    }

    private String whyItStopped() {
        if (census.ranOutOfMemory()) {
            return "\nThe next ply does not fit in the memory allowed. Try --max-ply, or a larger --memory.";
        }
        return census.isComplete() ? "" : "\nThe count stopped there.";
    }

    private List<String> rowOfTotals(String name, Function<Tally, String> text) {
        Stream<Tally> columns = Stream.concat(
                byResult(census.total()).stream(), Stream.of(census.total().finished()));
        return Stream.concat(Stream.of(name), columns.map(text)).toList();
    }

    private List<List<String>> rowsByPly() {
        List<List<String>> rows = new ArrayList<>(List.of(List.of(
                "ply", "positions", "distinct", "X wins", "O wins", "drawn", "games that end", "chance to end")));
        for (Tally tally : census.byPly()) {
            rows.add(List.of(
                    String.valueOf(rows.size() - 1),
                    number(tally.positions()),
                    distinctText(tally),
                    number(tally.only(Status.X_WINS).positions()),
                    number(tally.only(Status.O_WINS).positions()),
                    number(tally.only(Status.DRAW).positions()),
                    number(tally.finished().games()),
                    decimal(tally.finished().chance())));
        }
        return rows;
    }

    private static String distinctText(Tally tally) {
        return tally.distinct().isPresent() ? number(tally.distinct().getAsLong()) : "?";
    }

    private static String decimal(Fraction chance) {
        return Words.format("%.9f", chance.doubleValue());
    }

    private static String number(long number) {
        return Words.format("%,d", number);
    }

    private static String number(BigInteger number) {
        return number.compareTo(TOO_LONG_TO_PRINT) < 0
                ? Words.format("%,d", number)
                : Words.format("about %.4e", leadingDigitsOf(number));
    }

    /** All the digits of 65,536 factorial would take a good part of a second to find. */
    private static BigDecimal leadingDigitsOf(BigInteger number) {
        int dropped = Math.max(0, number.bitLength() - 2 * Long.SIZE);
        return new BigDecimal(number.shiftRight(dropped))
                .multiply(BigDecimal.valueOf(2).pow(dropped, MathContext.DECIMAL128));
    }
}
