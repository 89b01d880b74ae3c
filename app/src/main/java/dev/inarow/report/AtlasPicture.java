package dev.inarow.report;

import dev.inarow.internal.atlas.Atlas;
import dev.inarow.internal.atlas.AtlasChart;
import dev.inarow.internal.atlas.AtlasRow;
import dev.inarow.internal.notation.NamedGames;

/** Draws the whole atlas in text. */
public final class AtlasPicture {
    private static final String LEGEND = """
            X or O wins, = is a draw, ? is open. Bare entries are proved, ' derived from a proof, * cited.
            'inarow atlas GAME' explains one.""";

    private AtlasPicture() {}

    public static String draw(Palette palette) {
        StringBuilder text = new StringBuilder();
        for (AtlasChart chart : AtlasChart.all()) {
            text.append(chart.title()).append("\n\n   ");
            chart.columns().forEach(column -> text.append(palette.faint(Words.format("%4d", column))));
            for (int row : chart.rows()) {
                StringBuilder line = new StringBuilder(palette.faint(Words.format("%3d", row)) + " ");
                for (int column : chart.columns()) {
                    line.append("  ")
                            .append(chart.specAt(column, row)
                                    .map(spec -> mark(spec, palette))
                                    .orElse("  "));
                }
                text.append('\n').append(line.toString().stripTrailing());
            }
            text.append("\n\n");
        }
        for (String spec : AtlasChart.OTHERS) {
            String name = NamedGames.nameOf(spec);
            text.append(Words.format(
                    "  %s  %s%s\n", mark(spec, palette), spec, name.equals(spec) ? "" : " (" + name + ")"));
        }
        return text + "\n" + LEGEND;
    }

    private static String mark(String spec, Palette palette) {
        AtlasRow entry = Atlas.lookUp(spec);
        String result = switch (entry.result()) {
            case X_WINS -> "X";
            case O_WINS -> "O";
            case DRAW -> "=";
            case PENDING -> "?";
        };
        String basis = switch (entry.basis()) {
            case DERIVED -> "'";
            case CITED -> "*";
            case PROVED, OPEN -> " ";
        };
        return palette.of(EntryReport.valueForX(entry.result()), result) + basis;
    }
}
