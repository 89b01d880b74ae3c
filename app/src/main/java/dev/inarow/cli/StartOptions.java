package dev.inarow.cli;

import dev.inarow.batch.Positions;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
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
            description =
                    "Start from this board, rows from the top: '.xo/xxo/o..', a list of 0, 1 and 2, or a drawing.")
    private @Nullable String board;

    @Mixin
    private final NotationOptions notation = new NotationOptions();

    Game game() {
        return Game.of(spec);
    }

    NotationOptions notation() {
        return notation;
    }

    /** For an option that names a saved game. */
    void refuseBeside(String option) {
        refusePosition(option);
        notation.refuseBeside(option);
    }

    /** For an option that names a file of positions. */
    void refusePosition(String option) {
        if (board != null || !moves.isEmpty()) {
            throw new InputException(
                    option + " takes its positions from the file, so leave out the moves and --board.");
        }
    }

    Position position(Game game) {
        return Positions.read(notation.readerOf(game), board, String.join(" ", moves));
    }

    /** Counts the stones that were given as a board, so that their order is made up. */
    int setUpPlies(Game game) {
        return Positions.madeUpMoves(notation.readerOf(game), board, String.join(" ", moves));
    }
}
