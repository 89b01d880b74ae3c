package dev.inarow.internal.agent;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Position;
import dev.inarow.internal.alphabeta.Field;
import dev.inarow.internal.alphabeta.Guess;
import dev.inarow.internal.alphabeta.GuessTable;
import dev.inarow.internal.alphabeta.Pvs;
import dev.inarow.internal.alphabeta.Score;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.job.Meter;
import dev.inarow.internal.job.Workers;
import dev.inarow.internal.search.Pulse;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;

/**
 * Plays by {@link Pvs}. More threads search the same position into one table, from other depths. What a search that
 * prunes takes for a win stays an estimate, unless the exact solver agrees.
 */
final class SearchAgent implements Agent {
    private static final int CELLS_BETWEEN_LOOKS = 1 << 15;
    private static final long BYTES_PER_SECOND = 32L << 20;
    private static final int BYTES_PER_NODE = 16;
    private static final long LEAST_TABLE = 1L << 18;

    /** The first stone's search plans the turn. The rest of the budget is in case that plan is short. */
    private static final double SHARE_OF_FIRST_STONE = 0.95;

    private static final double MOST_SURE = 0.999;

    private final Rules rules;
    private final Supplier<Field> newField;
    private final OptionalInt depth;
    private final Confirmation confirmation;
    private final List<Field> fields = new ArrayList<>();
    private List<Pvs> searches = List.of();
    private GuessTable table = new GuessTable(0);
    private long tableBytes;

    // The rest of this turn, and the moves that it follows.
    private Choice plan = Choice.unknown();
    private int[] plannedAfter = {};

    SearchAgent(Rules rules, Supplier<Field> newField, OptionalInt depth) {
        this.rules = rules;
        this.newField = newField;
        this.depth = depth;
        confirmation = new Confirmation();
    }

    @Override
    public void newGame() {
        plan = Choice.unknown();
        if (fields.isEmpty()) {
            fields.add(newField.get());
        }
    }

    @Override
    public Choice choose(Position position, Budget budget, Monitor monitor) {
        Allowance allowance = new Allowance(
                depth.isEmpty() || Allowance.isLimited(budget) ? budget : budget.withNodes(Long.MAX_VALUE),
                Allowance.USUAL_TIME);
        int[] moves = Bridge.movesOf(position);
        boolean followsOwnStone = plan.move().isPresent()
                && moves.length == plannedAfter.length
                && Arrays.equals(moves, 0, moves.length - 1, plannedAfter, 0, moves.length - 1);
        Choice choice;
        if (followsOwnStone && plan.line().size() > 1 && Arrays.equals(moves, plannedAfter)) {
            choice = nextStone(position, allowance, monitor);
        } else {
            prepare(allowance.rest(1));
            double share = followsOwnStone
                    ? (1 - SHARE_OF_FIRST_STONE) / rules.stonesPerTurn()
                    : rules.stonesLeftAt(moves.length) > 1 ? SHARE_OF_FIRST_STONE : 1;
            choice = think(position, moves, allowance, share, monitor);
        }
        plan = rules.stonesLeftAt(moves.length) > 1 ? choice : Choice.unknown();
        plannedAfter = Arrays.copyOf(moves, moves.length + 1);
        plannedAfter[moves.length] = choice.move().orElseThrow().index();
        return choice;
    }

    /** A proof of the turn's first stone says nothing of the one that the search meant to follow it with. */
    private Choice nextStone(Position position, Allowance allowance, Monitor monitor) {
        Choice rest = Choice.ofLine(plan.line().subList(1, plan.line().size())).withEffort(plan.depth(), 0);
        if (plan.value() == Value.UNKNOWN) {
            return plan.estimate().isPresent()
                    ? rest.withEstimate(plan.estimate().getAsDouble())
                    : rest;
        }
        double believed = plan.value() == Value.DRAW ? 0.5 : plan.value() == Value.WIN ? MOST_SURE : 1 - MOST_SURE;
        return confirmation.of(
                position, rest.withEstimate(believed), allowance.rest(1 - SHARE_OF_FIRST_STONE), monitor);
    }

    /** A table larger than the search can fill would only cost the time to clear it. */
    private void prepare(Budget budget) {
        double useful = Math.min(
                (double) BYTES_PER_NODE * budget.nodes().orElse(Long.MAX_VALUE),
                budget.time()
                        .map(time -> time.toMillis() / 1e3 * BYTES_PER_SECOND * budget.threads())
                        .orElse(Double.MAX_VALUE));
        long allowed = budget.memory() - Confirmation.memoryOf(budget);
        long bytes = (long) Math.min((double) allowed, Math.max(LEAST_TABLE, useful));
        if (depth.isPresent()) {
            // A search to a fixed depth is a yardstick, so what it saw before must not sway it.
            bytes = (long) Math.min(
                    (double) bytes, BYTES_PER_NODE * Math.pow(rules.grid().size(), (depth.getAsInt() + 1) / 2.0));
        }
        if (depth.isPresent()
                || bytes > 2 * tableBytes
                || tableBytes > allowed
                || searches.size() != budget.threads()) {
            // The old table must go before the new one comes.
            searches = List.of();
            table = new GuessTable(0);
            table = new GuessTable(bytes);
            tableBytes = bytes;
            while (fields.size() < budget.threads()) {
                fields.add(newField.get());
            }
            searches = fields.stream()
                    .limit(budget.threads())
                    .map(field -> new Pvs(field, table))
                    .toList();
        }
        table.age();
    }

    private Choice think(Position position, int[] moves, Allowance allowance, double share, Monitor monitor) {
        Meter meter = new Meter(allowance.rest(share), monitor);
        int interval = Math.max(1, CELLS_BETWEEN_LOOKS / rules.grid().size());
        // Deeper than the game is long, a selective search still makes up for its reductions.
        int lastDepth = Math.min(depth.orElse(Pvs.MOST_DEPTH), 2 * (rules.grid().size() - moves.length));
        Workers helpers = new Workers(meter);
        for (int thread = 1; thread < searches.size(); thread++) {
            Pvs search = searches.get(thread);
            int firstDepth = 1 + thread;
            helpers.start(() -> search.think(moves, firstDepth, lastDepth, new Pulse(meter, interval, () -> false)));
        }
        Guess guess;
        boolean cutShort;
        try {
            guess = searches.get(0).think(moves, 1, lastDepth, new Pulse(meter, interval, () -> false));
            cutShort = meter.isSpent();
        } finally {
            meter.stop();
            helpers.join();
        }
        allowance.spend(meter.nodes());
        Choice choice = Choices.line(position, guess.line());
        if (guess.score() != Score.NONE) {
            choice = choice.withEstimate(Math.max(1 - MOST_SURE, Math.min(MOST_SURE, Score.share(guess.score()))));
            boolean sawTheEnd = Score.isWin(guess.score())
                    || Score.isLoss(guess.score())
                    || guess.depth() >= rules.grid().size() - moves.length;
            choice = sawTheEnd ? confirmation.of(position, choice, allowance.rest(share / 2), monitor) : choice;
        }
        // Of several moves that all keep a proven value, it does not matter which an old table leads to.
        boolean repeats = choice.value() != Value.UNKNOWN || (depth.isPresent() && searches.size() == 1 && !cutShort);
        return (repeats ? Choices.settled(choice) : choice).withEffort(guess.depth(), allowance.nodesSpent());
    }
}
