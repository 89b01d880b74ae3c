package dev.inarow.internal.python;

import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.learning.grading.BatchAgent;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;

/**
 * A policy in Python as an agent. Once a grader has had it prefetch, it keeps every answer, so that the grade is of one
 * fixed strategy. Until then, as in a match, it asks afresh at each move.
 */
public final class PolicyAgent implements BatchAgent {
    private final ObservationLayout layout;
    private final PolicyQuery query;
    private final BooleanSupplier policy;
    private final long nodesPerMove;
    private final SplittableRandom random;
    private final Board board;
    private final PolicyCache cache;
    private boolean namesAllCandidates = true;

    /**
     * @param policy writes the query's weights, and tells whether they show every move that it might choose
     * @param nodesPerMove above 0 for a policy that searches, of which a grader asks fewer positions
     */
    public PolicyAgent(
            ObservationLayout layout, PolicyQuery query, BooleanSupplier policy, long nodesPerMove, long seed) {
        this.layout = layout;
        this.query = query;
        this.policy = policy;
        this.nodesPerMove = nodesPerMove;
        random = new SplittableRandom(seed);
        board = layout.rules.newBoard();
        cache = new PolicyCache(layout);
    }

    @Override
    public Choice choose(Position position, Budget budget, Monitor monitor) {
        board.setUp(Bridge.sequenceOf(position));
        PolicyCache.Answer answer = cache.size() == 0 ? freshAnswer() : cachedAnswer();
        Map<Cell, Double> weights = new HashMap<>();
        for (int i = 0; i < answer.actions().length; i++) {
            weights.put(
                    layout.game.cells().get(layout.actions.cellOf(board, answer.actions()[i])), answer.weights()[i]);
        }
        Choice choice = Choice.drawnFrom(weights, random);
        return (namesAllCandidates ? choice : Choice.ofLine(choice.line())).withEffort(0, nodesPerMove);
    }

    private PolicyCache.Answer freshAnswer() {
        query.add(board);
        try {
            namesAllCandidates &= policy.getAsBoolean();
            return cache.read(query, 0);
        } finally {
            query.clear();
        }
    }

    private PolicyCache.Answer cachedAnswer() {
        addIfNew();
        flush();
        return cache.get(cache.numberOf(board));
    }

    @Override
    public void prefetch(List<Position> positions, BudgetMeter meter) {
        for (Position position : positions) {
            board.setUp(Bridge.sequenceOf(position));
            addIfNew();
            flushIfFull(meter);
        }
        flush();
    }

    @Override
    public void prefetchAll(BudgetMeter meter) {
        board.setUp(MoveSequence.EMPTY_BOARD);
        prefetchFromHere(meter);
        flush();
    }

    /** A position that is cached is taken to have been walked already, so this must be the first prefetch. */
    private void prefetchFromHere(BudgetMeter meter) {
        if (board.status() != Board.PENDING || !addIfNew()) {
            return;
        }
        flushIfFull(meter);
        for (int cell = board.nextMove(Board.NONE); cell != Board.NONE; cell = board.nextMove(cell)) {
            board.play(cell);
            prefetchFromHere(meter);
            board.undo();
        }
    }

    private boolean addIfNew() {
        int next = cache.size();
        boolean isNew = cache.numberOf(board) == next;
        if (isNew) {
            query.add(board);
        }
        return isNew;
    }

    private void flushIfFull(BudgetMeter meter) {
        if (query.isFull()) {
            flush();
            if (meter.isSpent()) {
                throw new Stopped();
            }
        }
    }

    private void flush() {
        if (query.size() > 0) {
            namesAllCandidates &= policy.getAsBoolean();
            cache.addAll(query);
            query.clear();
        }
    }
}
