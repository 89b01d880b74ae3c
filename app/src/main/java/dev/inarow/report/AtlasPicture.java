package dev.inarow.report;

import dev.inarow.atlas.Atlas;
import dev.inarow.atlas.AtlasChart;
import dev.inarow.atlas.AtlasEntry;
import dev.inarow.game.Game;
import dev.inarow.game.Status;

/** Draws the whole atlas in text. */
public final class AtlasPicture {
    private static final String LEGEND = """
            X or O wins, = is a draw, ? is open. Bare entries are proved, ' derived from a proof, * cited.
            'inarow atlas GAME' explains one.""";

    private AtlasPicture() {}

    public static String draw(Palette palette) {
        StringBuilder text = new StringBuilder();
        for (AtlasChart chart : Atlas.charts()) {
            text.append(chart.title()).append("\n\n   ");
            chart.columns().forEach(column -> text.append(palette.faint(Words.format("%4d", column))));
            for (int row : chart.rows()) {
                StringBuilder line = new StringBuilder(palette.faint(Words.format("%3d", row)) + " ");
                for (int column : chart.columns()) {
                    line.append("  ")
                            .append(chart.at(column, row)
                                    .map(entry -> mark(entry, palette))
                                    .orElse("  "));
                }
                text.append('\n').append(line.toString().stripTrailing());
            }
            text.append("\n\n");
        }
        for (AtlasEntry entry : Atlas.otherEntries()) {
            Game game = entry.game();
            String name = game.name().equals(game.spec()) ? "" : " (" + game.name() + ")";
            text.append(Words.format("  %s  %s%s\n", mark(entry, palette), game.spec(), name));
        }
        return text + "\n" + LEGEND;
    }

    private static String mark(AtlasEntry entry, Palette palette) {
        String result = switch (entry.result().orElse(Status.PENDING)) {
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
