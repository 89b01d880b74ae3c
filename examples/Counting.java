package examples;

import dev.inarow.census.Census;
import dev.inarow.game.Game;
import dev.inarow.game.Status;
import dev.inarow.odds.Odds;

/** Counts tic-tac-toe, and gives the odds under each meaning of "likely". */
public final class Counting {
    private Counting() {}

    public static void main(String[] args) {
        Game game = Game.of("tictactoe");
        Census census = Census.of(game);
        System.out.println(census.total().positions() + " positions");
        System.out.println(census.total().only(Status.X_WINS).games() + " games that X wins");

        Odds odds = Odds.of(game);
        odds.models().forEach(model -> System.out.println(model + ": " + odds.under(model)));
    }
}
