package dev.inarow.internal.arena.match;

import dev.inarow.agent.Agent;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.tasks.WorkerPool;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.record.GameRecord;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays every entrant against every other, each opening once with either colour. */
public final class Tournament {
    private final TournamentPlan plan;
    private final Openings openings;
    private final Consumer<PlayedGame> listener;
    private final Standings standings;
    private final Deque<Fixture> due = new ArrayDeque<>();
    private long rounds;
    private long fixtures;

    /** The listener hears of each game as it ends, and of one at a time. */
    public Tournament(TournamentPlan plan, Openings openings, Consumer<PlayedGame> listener) {
        this.plan = plan;
        this.openings = openings;
        this.listener = listener;
        standings = new Standings(plan);
    }

    /** Holds the games that have ended, also after {@link #play} was cancelled or failed. */
    public Standings standings() {
        return standings;
    }

    public void play(Monitor monitor) {
        BudgetMeter meter = new BudgetMeter(Budget.standard(), monitor);
        meter.note(standings.note());
        WorkerPool tables = new WorkerPool(meter);
        // With the seeds that they began with, agents would repeat the games that were recalled.
        SplittableRandom seeds = new SplittableRandom(plan.seed() ^ (standings.games() << Integer.SIZE));
        for (int table = 0; table < Math.min(plan.concurrency(), plan.totalGames()); table++) {
            SplittableRandom own = seeds.split();
            tables.start(() -> playAtOneTable(own, meter));
        }
        tables.join();
    }

    private void playAtOneTable(SplittableRandom seeds, BudgetMeter meter) {
        List<Agent> agents = new ArrayList<>();
        try {
            plan.entrants().forEach(entrant -> agents.add(entrant.agents().apply(seeds.nextLong() >>> 1)));
            for (Fixture fixture = next(); fixture != null && !meter.isSpent(); fixture = next()) {
                new Arbiter(fixture, plan, agents, meter.asMonitor()).play().ifPresent(game -> enter(game, meter));
            }
        } finally {
            agents.forEach(Agent::close);
        }
    }

    /** Counts a game of an earlier run, which is then not played again. Its times are not known. */
    public synchronized void recall(GameRecord record) {
        while (fixtures < record.number() && hasRoundsLeft()) {
            dealRound();
        }
        Fixture fixture = due.stream()
                .filter(each -> each.isPlayedBy(record))
                .findFirst()
                .orElseThrow(() -> new InputException("It is not one of this match, or is there twice."));
        due.remove(fixture);
        standings.add(new PlayedGame(fixture, record, TurnTimes.NONE, TurnTimes.NONE));
    }

    private synchronized @Nullable Fixture next() {
        if (due.isEmpty() && hasRoundsLeft()) {
            dealRound();
        }
        return standings.isDecided() ? null : due.poll();
    }

    private boolean hasRoundsLeft() {
        return 2 * rounds < plan.games();
    }

    private void dealRound() {
        Position opening = openings.next();
        for (int first = 0; first < plan.entrants().size(); first++) {
            for (int second = first + 1; second < plan.entrants().size(); second++) {
                due.add(new Fixture(++fixtures, rounds, first, second, opening));
                if (2 * rounds + 1 < plan.games()) {
                    due.add(new Fixture(++fixtures, rounds, second, first, opening));
                }
            }
        }
        rounds++;
    }

    private synchronized void enter(PlayedGame game, BudgetMeter meter) {
        if (standings.isDecided()) {
            return;
        }
        standings.add(game);
        listener.accept(game);
        meter.note(standings.note());
        if (standings.isDecided()) {
            meter.stop();
        }
    }
}
