package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.internal.text.Wording;
import dev.inarow.solve.Book;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** How the building of a book ended: with no book if it was stopped. */
public record BookReport(@Nullable Book book, Path file, Duration time) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        Json.writeNumberOrNull(
                json, "positions", book == null ? OptionalInt.empty() : OptionalInt.of(book.positionCount()));
        json.writeBooleanField("complete", book != null);
        Json.writeSeconds(json, time);
    }

    @Override
    public String text(Palette palette) {
        if (book == null) {
            return "The book is not finished. The work so far is in " + file
                    + ".part; the same command goes on from there.";
        }
        return Words.format(
                "Wrote %s to ply %d in %s, in %.1f s.",
                Wording.count(book.positionCount(), "position"), book.ply(), file, time.toMillis() / 1e3);
    }
}
