package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.internal.text.Wording;
import dev.inarow.review.Outlook;
import dev.inarow.review.Review;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A game's moves, and the mistakes among them. */
public record ReviewReport(Review review) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("status", Words.of(review.end().status()));
        json.writeNumberField("mistakes", review.mistakes().size());
        writeMoves(json);
        json.writeBooleanField("complete", review.isComplete());
    }

    private void writeMoves(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("moves");
        for (Review.Move move : review.moves()) {
            json.writeStartObject();
            json.writeNumberField("ply", move.number());
            json.writeStringField("side", Words.lowerCase(move.side()));
            json.writeStringField("move", move.played().toString());
            json.writeStringField("better", move.better().map(Cell::toString).orElse(null));
            json.writeBooleanField("proven", move.isProven());
            writeOutlook(json, "before", move.before());
            writeOutlook(json, "after", move.after());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeOutlook(JsonGenerator json, String field, Outlook outlook) throws IOException {
        json.writeObjectFieldStart(field);
        Outlooks.writeFields(json, outlook);
        json.writeEndObject();
    }

    @Override
    public String text(Palette palette) {
        List<String> lines = new ArrayList<>(List.of(new Judgement(review.end(), false).text(palette), ""));
        review.mistakes().forEach(move -> lines.add(sentence(move, palette)));
        long proven = review.moves().stream().filter(Review.Move::isProven).count();
        long unknown = review.moves().stream()
                .filter(move -> Outlooks.words(move.before()).isEmpty()
                        || Outlooks.words(move.after()).isEmpty())
                .count();
        lines.add((review.mistakes().isEmpty()
                        ? "No mistake"
                        : Wording.count(review.mistakes().size(), "mistake")) + " found in "
                + Wording.count(review.moves().size(), "move") + ": " + proven + " weighed by proof, "
                + (review.moves().size() - proven - unknown) + " by estimate"
                + (unknown == 0 ? "." : ", " + unknown + " not at all."));
        if (!review.isComplete()) {
            lines.add("The review stopped before it reached the earlier moves.");
        }
        return String.join("\n", lines);
    }

    private String sentence(Review.Move move, Palette palette) {
        Game game = review.end().game();
        String what = move.isProven()
                ? "?? Proven: it turns a " + Words.of(move.before().value()) + " into a "
                        + Words.of(move.after().value())
                : "?  Estimated: it turns " + Outlooks.words(move.before()).orElseThrow() + " into "
                        + Outlooks.words(move.after()).orElseThrow();
        return Words.format(
                "%3d. %s %s %s. Better was %s.",
                move.number(),
                Judgement.name(move.side(), palette),
                Words.move(game, move.played()),
                what,
                Words.move(game, move.better().orElseThrow()));
    }
}
