package examples;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.play.Agents;
import dev.inarow.play.Match;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;

/** A Connect Four bot of a few lines, measured against a built-in agent. */
public final class OwnBot {
    private OwnBot() {}

    public static void main(String[] args) {
        Game game = Game.of("connect4");
        Agent bot = (position, budget, monitor) -> Choice.of(
                Collections.max(position.legalMoves(), Comparator.comparingInt(move -> worth(position, move))));
        try (Agent opponent = Agents.of(args.length > 0 ? args[0] : "random", game)) {
            Match.Result result =
                    Match.of(game).withGames(100).withRandomOpenings(2, 1).play(bot, opponent);
            System.out.printf(
                    Locale.ROOT, "%d wins, %d draws, %d losses%n", result.wins(), result.draws(), result.losses());
            System.out.printf(
                    Locale.ROOT, "Elo %+.0f (%+.0f to %+.0f)%n", result.elo(), result.eloLow(), result.eloHigh());
        }
    }

    /** Wins if it can, leaves the opponent no win, and otherwise keeps to the middle. */
    private static int worth(Position position, Cell move) {
        Position next = position.play(move);
        if (next.isOver()) {
            return 100;
        }
        boolean loses = next.legalMoves().stream()
                .anyMatch(reply -> !next.play(reply).winningLines().isEmpty());
        return (loses ? -100 : 0) - Math.abs(move.column() - 3);
    }
}
