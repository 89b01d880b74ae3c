package dev.inarow.internal.arena.match;

import dev.inarow.agent.Agent;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.protocol.Forfeit;
import dev.inarow.internal.text.Wording;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.record.GameRecord;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Runs one game: keeps the times, checks the moves, and turns an agent's failure into its loss. */
final class Arbiter {
    private final Fixture fixture;
    private final TournamentPlan plan;
    private final List<Agent> agents;
    private final Monitor monitor;
    private final List<Duration> moveTimes;
    private final TurnTimes[] times = {TurnTimes.NONE, TurnTimes.NONE};
    private Position position;

    /** Whose agent is being called, and so loses if that fails. */
    private Side acting = Side.X;

    Arbiter(Fixture fixture, TournamentPlan plan, List<Agent> agents, Monitor monitor) {
        this.fixture = fixture;
        this.plan = plan;
        this.agents = agents;
        this.monitor = monitor;
        // A board of its own, or games from one opening would queue for it.
        position = fixture.opening().game().parse(fixture.opening().toString());
        moveTimes = new ArrayList<>(Collections.nCopies(position.ply(), Duration.ZERO));
    }

    /**
     * Returns nothing if the monitor cancelled, since hurried moves would spoil the result.
     *
     * @throws InputException if an agent refuses what it was asked, which no further game would mend
     */
    Optional<PlayedGame> play() {
        Optional<String> fault;
        try {
            fault = playOut();
        } catch (InputException refusal) {
            throw refusal;
        } catch (Forfeit forfeit) {
            fault = Optional.of(forfeit.reason());
        } catch (RuntimeException | StackOverflowError failure) {
            fault = Optional.of("failed with " + Wording.quote(failure.toString(), 200));
        }
        if (monitor.isCancelled()) {
            return Optional.empty();
        }
        GameRecord record = GameRecord.of(position)
                .withNames(name(Side.X), name(Side.O))
                .withMoveTimes(moveTimes)
                .withNumber(fixture.number());
        if (fault.isPresent()) {
            record = record.withForfeit(acting, name(acting) + " " + fault.get() + ".");
        }
        return Optional.of(new PlayedGame(fixture, record, times[0], times[1]));
    }

    private String name(Side side) {
        return plan.entrants().get(fixture.player(side)).name();
    }

    private Optional<String> playOut() {
        for (Side side : Side.values()) {
            acting = side;
            agents.get(fixture.player(side)).newGame();
        }
        Optional<String> fault = Optional.empty();
        while (fault.isEmpty() && !position.isOver() && !monitor.isCancelled()) {
            acting = position.toMove();
            fault = playTurn();
        }
        return fault;
    }

    private Optional<String> playTurn() {
        int side = acting == Side.X ? 0 : 1;
        Budget budget = times[side].turns() == 0 ? plan.firstTurn() : plan.budget();
        Duration turn = Duration.ZERO;
        while (!position.isOver() && position.toMove() == acting) {
            long started = System.nanoTime();
            Optional<Cell> move = agents.get(fixture.player(acting))
                    .choose(position, budget, monitor)
                    .move();
            Duration taken = Duration.ofNanos(System.nanoTime() - started);
            if (move.isEmpty() || !position.isLegal(move.get())) {
                return Optional.of(move.map(cell -> "played " + cell + ", which is illegal")
                        .orElse("gave no move"));
            }
            position = position.play(move.get());
            moveTimes.add(taken);
            turn = turn.plus(taken);
        }
        times[side] = times[side].plus(turn);
        return Optional.empty();
    }
}
