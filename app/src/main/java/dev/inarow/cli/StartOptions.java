package dev.inarow.cli;

import dev.inarow.batch.Positions;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The game, and a position that is given on the command line. */
class StartOptions {
    @Parameters(index = "0", paramLabel = "GAME", description = GameNames.HELP, completionCandidates = GameNames.class)
    private String spec = "";

    @Parameters(
            index = "1..*",
            paramLabel = "MOVES",
            description = "Cells (h8 i9), columns under gravity (4453), or [[row,column],...] from the top left.")
    private List<String> moves = new ArrayList<>();

    @Option(
            names = "--board",
            paramLabel = "BOARD",
            description = "Start from this board, rows from the top: '.xo/xxo/o..'.")
    private @Nullable String board;

    Game game() {
        return Game.of(spec);
    }

    /** For an option that names a file of positions. */
    void refuseBeside(String option) {
        if (board != null || !moves.isEmpty()) {
            throw new InputException(
                    option + " takes its positions from the file, so leave out the moves and --board.");
        }
    }

    Position position(Game game) {
        return Positions.read(game, board, String.join(" ", moves));
    }

    /** Counts the stones that were given as a board, so that their order is made up. */
    int setUpPlies(Game game) {
        if (board != null) {
            return game.parseBoard(board).ply();
        }
        return Positions.isBoard(game, String.join(" ", moves)) ? position(game).ply() : 0;
    }
}
