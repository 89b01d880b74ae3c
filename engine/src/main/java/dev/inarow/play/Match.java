package dev.inarow.play;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.arena.match.MatchScore;
import dev.inarow.internal.arena.match.Openings;
import dev.inarow.internal.arena.match.Standings;
import dev.inarow.internal.arena.match.Tournament;
import dev.inarow.internal.arena.match.TournamentPlan;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Games between two agents, who take each opening once with either colour. Immutable.
 *
 * <pre>{@code Match.of(game).withGames(100).withRandomOpenings(2, 1).play(mine, Agents.of("engine", game)).score()}</pre>
 */
public final class Match {
    private final Game game;
    private final int games;
    private final Budget budget;
    private final Supplier<Openings> openings;

    private Match(Game game, int games, Budget budget, Supplier<Openings> openings) {
        this.game = game;
        this.games = games;
        this.budget = budget;
        this.openings = openings;
    }

    /** Ten games from the empty board, with the standard budget on one thread. */
    public static Match of(Game game) {
        return new Match(game, 10, Budget.standard().withThreads(1), () -> new Openings(game, List.of(), 0, 0));
    }

    /** Sets the number of games. An even one gives both agents each opening with either colour. */
    public Match withGames(int count) {
        return new Match(game, count, budget, openings);
    }

    /** Sets what each turn may spend. */
    public Match withBudget(Budget turn) {
        return new Match(game, games, turn, openings);
    }

    /** Starts from these positions in order, and then from their symmetric images. It replaces random openings. */
    public Match withOpenings(List<Position> positions) {
        List<Position> copy = List.copyOf(positions);
        return new Match(game, games, budget, () -> new Openings(game, copy, 0, 0));
    }

    /** Starts from random moves, so that agents that draw no lots do not repeat one game. It replaces a list. */
    public Match withRandomOpenings(int plies, long seed) {
        return new Match(game, games, budget, () -> new Openings(game, List.of(), plies, seed));
    }

    /** Plays as {@link #play(Agent, Agent, Monitor)} does, with nobody watching. */
    public Result play(Agent first, Agent second) {
        return play(first, second, Monitor.NONE);
    }

    /**
     * Plays until the games are done or the monitor cancels. An agent that throws, gives no move or plays an illegal
     * one forfeits that game. The agents are not closed.
     *
     * @throws InputException if the match's settings are not valid, or an agent throws one
     */
    public Result play(Agent first, Agent second, Monitor monitor) {
        List<TournamentPlan.Entrant> entrants = List.of(
                new TournamentPlan.Entrant("The first agent", seed -> new Borrowed(first)),
                new TournamentPlan.Entrant("The second agent", seed -> new Borrowed(second)));
        Tournament tournament = new Tournament(
                new TournamentPlan(entrants, games, budget, budget, 1, 0, Optional.empty()),
                openings.get(),
                played -> {});
        tournament.play(monitor);
        return new Result(tournament.standings());
    }

    /** An agent that its owner closes. */
    private record Borrowed(Agent agent) implements Agent {
        @Override
        public Choice choose(Position position, Budget budget, Monitor monitor) {
            return agent.choose(position, budget, monitor);
        }

        @Override
        public void newGame() {
            agent.newGame();
        }
    }

    /** How the first agent did. Immutable. */
    public static final class Result {
        private final MatchScore score;
        private final List<String> forfeits;

        private Result(Standings standings) {
            score = standings.score(0);
            forfeits = standings.forfeits().stream()
                    .map(forfeit -> "Game " + forfeit.game() + ": " + forfeit.reason())
                    .toList();
        }

        public long wins() {
            return score.wins();
        }

        public long draws() {
            return score.draws();
        }

        public long losses() {
            return score.losses();
        }

        /** Returns the share of the points, from 0 to 1. */
        public double score() {
            return score.share();
        }

        /** Returns the estimated lead in Elo, which is infinite after only wins or only losses. */
        public double elo() {
            return MatchScore.elo(score.share());
        }

        /** Returns the lower end of the lead's 95% interval. */
        public double eloLow() {
            return MatchScore.elo(score.interval().low());
        }

        /** Returns the upper end of the lead's 95% interval. */
        public double eloHigh() {
            return MatchScore.elo(score.interval().high());
        }

        /** Gives a sentence for each game that either agent forfeited, up to a thousand. */
        public List<String> forfeits() {
            return forfeits;
        }
    }
}
