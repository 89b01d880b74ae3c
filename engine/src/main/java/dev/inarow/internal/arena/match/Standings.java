package dev.inarow.internal.arena.match;

import dev.inarow.game.Cell;
import dev.inarow.game.Side;
import dev.inarow.internal.text.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;

/** The results so far. A player is known by its index in the plan. */
public final class Standings {
    /** Past this many, forfeits are only counted. */
    private static final int MAX_FORFEITS_KEPT = 1000;

    /** Past this many different games, repeats no longer matter. */
    private static final int MAX_GAMES_REMEMBERED = 1 << 18;

    /** A game lost by forfeit. The reason is a sentence that names the player. */
    public record Forfeited(long game, int player, String reason) {}

    private record Pair(long round, int first, int second) {}

    private final TournamentPlan plan;
    private final Pentanomial[][] scores;
    private final TurnTimes[] times;
    private final long[] forfeitCounts;
    private final List<Forfeited> forfeits = new ArrayList<>();

    /** The first player's half points in each pair that has had only one of its games. */
    private final Map<Pair, Integer> halfPlayed = new HashMap<>();

    /** A hash of the players and the moves of each different game, to count repeats by. */
    private final Set<Long> fingerprints = new HashSet<>();

    private long games;
    private long repeats;

    Standings(TournamentPlan plan) {
        this.plan = plan;
        int players = plan.players().size();
        scores = new Pentanomial[players][players];
        for (Pentanomial[] row : scores) {
            Arrays.setAll(row, opponent -> new Pentanomial());
        }
        times = new TurnTimes[players];
        Arrays.fill(times, TurnTimes.NONE);
        forfeitCounts = new long[players];
    }

    void add(PlayedGame game) {
        Fixture fixture = game.fixture();
        games++;
        for (Side side : Side.values()) {
            int player = fixture.player(side);
            int opponent = fixture.player(side.opponent());
            times[player] = times[player].plus(game.times(side));
            Pair pair = new Pair(fixture.round(), player, opponent);
            Integer earlier = halfPlayed.remove(pair);
            if (earlier == null) {
                halfPlayed.put(pair, game.halfPoints(side));
                scores[player][opponent].addFirst(game.halfPoints(side));
            } else {
                scores[player][opponent].addSecond(earlier, game.halfPoints(side));
            }
        }
        game.record()
                .forfeitedBy()
                .ifPresentOrElse(
                        loser -> addForfeit(fixture, loser, game.record().forfeitReason()), () -> noteRepeat(game));
    }

    private void addForfeit(Fixture fixture, Side loser, String reason) {
        forfeitCounts[fixture.player(loser)]++;
        if (forfeits.size() < MAX_FORFEITS_KEPT) {
            forfeits.add(new Forfeited(fixture.number(), fixture.player(loser), reason));
        }
    }

    private void noteRepeat(PlayedGame game) {
        long fingerprint =
                (long) game.fixture().x() * scores.length + game.fixture().o() + 1;
        for (Cell move : game.record().position().moves()) {
            fingerprint = new SplittableRandom(fingerprint + move.index()).nextLong();
        }
        if (fingerprints.size() < MAX_GAMES_REMEMBERED
                ? !fingerprints.add(fingerprint)
                : fingerprints.contains(fingerprint)) {
            repeats++;
        }
    }

    public TournamentPlan plan() {
        return plan;
    }

    public long games() {
        return games;
    }

    /** Counts the games that were, move for move, an earlier one between the same players. */
    public long repeats() {
        return repeats;
    }

    public Pentanomial score(int player, int opponent) {
        return scores[player][opponent];
    }

    /** Returns the score against all the others. */
    public Pentanomial score(int player) {
        return Pentanomial.sum(Arrays.asList(scores[player]));
    }

    public TurnTimes times(int player) {
        return times[player];
    }

    public long forfeitsBy(int player) {
        return forfeitCounts[player];
    }

    public List<Forfeited> forfeits() {
        return List.copyOf(forfeits);
    }

    /** Tells whether an SPRT has its answer. */
    boolean isDecided() {
        return plan.sprt().flatMap(test -> test.verdict(score(0, 1))).isPresent();
    }

    /** With an SPRT, only its answer completes the match. */
    public boolean isComplete() {
        return plan.sprt().isPresent() ? isDecided() : games == plan.totalGames();
    }

    String note() {
        Pentanomial first = score(0);
        return games + " of " + Wording.count(plan.totalGames(), "game") + ", the first player +" + first.wins() + " ="
                + first.draws() + " -" + first.losses()
                + plan.sprt()
                        .map(test -> String.format(Locale.ROOT, ", LLR %.2f", test.logLikelihoodRatio(first)))
                        .orElse("");
    }
}
