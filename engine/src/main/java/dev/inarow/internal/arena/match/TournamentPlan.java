package dev.inarow.internal.arena.match;

import dev.inarow.agent.Agent;
import dev.inarow.input.InputException;
import dev.inarow.job.Budget;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;

/**
 * What a tournament is to be.
 *
 * @param games for each two entrants
 * @param firstTurn the budget for each player's first turn of a game
 */
public record TournamentPlan(
        List<Entrant> entrants,
        long games,
        Budget budget,
        Budget firstTurn,
        int concurrency,
        long seed,
        Optional<Sprt> sprt) {
    private static final int MAX_AT_ONCE = 256;
    private static final long MAX_GAMES = 1_000_000_000;

    /** A player, whose agent is made from a seed for each of the games that run at once. */
    public record Entrant(String name, LongFunction<Agent> agents) {}

    public TournamentPlan {
        if (games < 1 || games > MAX_GAMES) {
            throw new InputException("The number of games must be from 1 to 1,000,000,000, not " + games + ".");
        }
        if (concurrency < 1 || concurrency > MAX_AT_ONCE) {
            throw new InputException("The concurrency must be from 1 to " + MAX_AT_ONCE + ", not " + concurrency + ".");
        }
        if (sprt.isPresent() && entrants.size() != 2) {
            throw new InputException("An SPRT compares two agents, not " + entrants.size() + ".");
        }
    }

    public long totalGames() {
        return games * entrants.size() * (entrants.size() - 1) / 2;
    }
}
