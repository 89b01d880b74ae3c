package examples;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.job.Budget;
import dev.inarow.play.Match;
import dev.inarow.record.GameRecord;
import dev.inarow.review.MoveRanker;
import dev.inarow.review.RankedMoves;
import dev.inarow.review.Reviewer;
import java.util.ArrayList;
import java.util.List;

/** Shows a position's threats and ranked moves, then plays a match and finds the mistakes of its games. */
public final class Coach {
    private Coach() {}

    public static void main(String[] args) {
        Game game = Game.of("tictactoe");

        Position position = game.parse("b2 b1 a1");
        System.out.println("X threatens " + position.threats(Side.X));
        RankedMoves ranked =
                MoveRanker.of(game).rank(position, Budget.standard().withNodes(100_000));
        System.out.println("O's best is " + ranked.moves().get(0));

        List<GameRecord> games = new ArrayList<>();
        Match.of(game)
                .withPlayer("perfect")
                .withPlayer("random")
                .withGames(4)
                .withListener(games::add)
                .play();

        Reviewer reviewer = Reviewer.of(game);
        for (GameRecord record : games) {
            reviewer.review(record.position())
                    .mistakes()
                    .forEach(move -> System.out.println(
                            "Game " + record.number() + ", " + record.nameOf(move.side()) + ": " + move));
        }
    }
}
