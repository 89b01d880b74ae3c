package dev.inarow.play;

import dev.inarow.internal.arena.match.Standings;
import dev.inarow.internal.arena.match.TurnTimes;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * How one player of a match did. Immutable.
 *
 * <pre>{@code Standing best = Collections.max(result.standings(), Comparator.comparing(s -> s.score().share()));}</pre>
 */
public final class Standing {
    private final String name;
    private final MatchScore score;
    private final List<MatchScore> scoreByOpponent;
    private final TurnTimes times;
    private final long forfeitCount;
    private final SortedMap<Long, String> forfeits = new TreeMap<>();

    Standing(Standings standings, int player) {
        name = standings.plan().players().get(player).name();
        score = new MatchScore(standings.score(player));
        scoreByOpponent = IntStream.range(0, standings.plan().players().size())
                .mapToObj(opponent -> new MatchScore(standings.score(player, opponent)))
                .toList();
        times = standings.times(player);
        forfeitCount = standings.forfeitsBy(player);
        standings.forfeits().stream()
                .filter(forfeit -> forfeit.player() == player)
                .forEach(forfeit -> forfeits.put(forfeit.game(), forfeit.reason()));
    }

    /** Returns the player's name or spec. Where two are the same, each ends in its place, as in {@code random #2}. */
    public String name() {
        return name;
    }

    /** Returns the score against all the others. */
    public MatchScore score() {
        return score;
    }

    /** Returns the score against the player at this index of {@link Match.Result#standings}. */
    public MatchScore scoreAgainst(int opponent) {
        return scoreByOpponent.get(opponent);
    }

    public long forfeitCount() {
        return forfeitCount;
    }

    /** Gives the reason for each of its forfeits by the game's number. A match keeps only its first thousand. */
    public SortedMap<Long, String> forfeits() {
        return Collections.unmodifiableSortedMap(forfeits);
    }

    /** Counts the turns that were timed, which those of an earlier run were not. A turn may have several stones. */
    public long turns() {
        return times.turns();
    }

    public Duration meanTurn() {
        return times.mean();
    }

    public Duration longestTurn() {
        return times.longest();
    }

    @Override
    public String toString() {
        return name + " " + score;
    }
}
