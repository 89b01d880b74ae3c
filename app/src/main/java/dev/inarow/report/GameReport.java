package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.game.Game;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Map;
import java.util.stream.Collectors;

/** A game's name, size, lines and symmetries. */
public record GameReport(Game game) implements Report {
    /** The heading for a list of {@link #line}s. */
    public static final String HEADING = row("name", "spec", "cells", "lines", "symmetries");

    private static final int LONGEST_NUMBER = 24;

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("name", hasName() ? game.name() : null);
        json.writeStringField("spec", game.spec());
        json.writeNumberField("cells", game.cells().size());
        json.writeNumberField("lines", game.lines().size());
        json.writeObjectFieldStart("linesByKind");
        for (Map.Entry<String, Integer> kind : game.lineCountsByKind().entrySet()) {
            json.writeNumberField(kind.getKey(), kind.getValue());
        }
        json.writeEndObject();
        json.writeNumberField("symmetries", game.symmetryCount());
    }

    private boolean hasName() {
        return !game.name().equals(game.spec());
    }

    @Override
    public String text(Palette palette) {
        String shape = game.shape().stream().map(String::valueOf).collect(Collectors.joining("x"));
        String kinds = game.lineCountsByKind().entrySet().stream()
                .map(kind -> Words.format("%,d %s", kind.getValue(), kind.getKey()))
                .collect(Collectors.joining(" + "));
        return (hasName() ? game.name() + " is " : "") + game.spec() + "\n\n"
                + BoardPicture.draw(game.start(), palette, Map.of())
                + Words.format("cells       %,d (%s)\n", game.cells().size(), shape)
                + Words.format("lines       %,d (%s)", game.lines().size(), kinds)
                + (game.boards().isEmpty() ? "" : " on each board")
                + "\nsymmetries  " + symmetries();
    }

    @Override
    public String line() {
        return row(game.name(), game.spec(), game.cells().size(), game.lines().size(), symmetries());
    }

    private String symmetries() {
        BigInteger count = game.symmetryCount();
        int digits = count.toString().length();
        return digits > LONGEST_NUMBER ? Words.format("a number of %,d digits", digits) : Words.format("%,d", count);
    }

    private static String row(Object... columns) {
        return Words.format("%-16s %-24s %5s %6s %11s", columns);
    }
}
