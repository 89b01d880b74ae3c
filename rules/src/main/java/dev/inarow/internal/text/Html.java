package dev.inarow.internal.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Markup. Every string that is put into it is escaped, so the words of a file stay words. */
public record Html(String markup) {
    public static final Html NOTHING = new Html("");

    /** Okabe and Ito's colours, which the colour-blind can tell apart. */
    private static final List<String> COLOURS =
            List.of("#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#666666");

    /** Returns the colour of a chart's nth series or class. */
    public static String colour(int n) {
        return COLOURS.get(n % COLOURS.size());
    }

    public static Html text(String text) {
        return new Html(text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;"));
    }

    /** Fills in a pattern. Whatever is neither markup nor a number is taken as text. */
    public static Html of(String pattern, Object... parts) {
        Object[] safe = Stream.of(parts)
                .map(part -> part instanceof Html || part instanceof Number ? part : text(part.toString()))
                .toArray();
        return new Html(String.format(Locale.ROOT, pattern, safe));
    }

    public static Html join(Stream<Html> parts) {
        return new Html(parts.map(Html::markup).collect(Collectors.joining("\n")));
    }

    public static Html join(Html... parts) {
        return join(Stream.of(parts));
    }

    /** The first row is the header. */
    public static Html table(List<List<String>> rows) {
        return table(
                rows.get(0), rows.stream().skip(1).map(row -> join(row.stream().map(cell -> of("<td>%s</td>", cell)))));
    }

    public static Html table(List<String> header, Stream<Html> rows) {
        return of(
                "<div class=\"wide\"><table><thead><tr>%s</tr></thead><tbody>%s</tbody></table></div>",
                join(header.stream().map(cell -> of("<th>%s</th>", cell))),
                join(rows.map(row -> of("<tr>%s</tr>", row))));
    }

    /** Makes a whole page, which needs no other file, no script and no network. */
    public static String page(String title, Html body) throws IOException {
        return of("""
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
                <title>%1$s</title>
                <style>%2$s</style>
                </head>
                <body>
                <h1>%1$s</h1>
                %3$s
                </body>
                </html>
                """, title, style(), body).markup();
    }

    private static Html style() throws IOException {
        try (InputStream css = Objects.requireNonNull(Html.class.getResourceAsStream("page.css"))) {
            return new Html(new String(css.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    @Override
    public String toString() {
        return markup;
    }
}
