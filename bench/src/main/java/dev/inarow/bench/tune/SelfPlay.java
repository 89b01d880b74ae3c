package dev.inarow.bench.tune;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.geometry.Grid;
import dev.inarow.internal.heuristic.nnue.NnuePosition;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.heuristic.pvs.Pvs;
import dev.inarow.internal.heuristic.pvs.PvsResult;
import dev.inarow.internal.heuristic.pvs.SearchPosition;
import dev.inarow.internal.heuristic.pvs.TranspositionTable;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.runtime.tasks.WorkerPool;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * One thread of an engine playing itself, to make training data. Random openings and a few random moves show it
 * positions that it would otherwise avoid.
 */
final class SelfPlay {
    private static final int MAX_OPENING_PLIES = 10;
    private static final int MAX_PLIES = 140;
    private static final int MOVES_PER_RANDOM_MOVE = 25;
    private static final int RANDOM_MOVE_CHOICES = 8;

    private final Rules rules;
    private final SearchPosition position;
    private final TranspositionTable table = new TranspositionTable(1 << 20);
    private final Pvs search;
    private final Budget budget;

    private SelfPlay(Rules rules, SearchPosition position, int nodes) {
        this.rules = rules;
        this.position = position;
        search = new Pvs(position, table);
        budget = Budget.standard().withNodes(nodes);
    }

    /** Plays the games with these numbers, which are also their seeds. */
    static List<SelfPlayGame> run(
            List<Rules> variants,
            Function<Rules, NnuePosition> positions,
            int first,
            int games,
            int nodes,
            int threads) {
        SelfPlayGame[] played = new SelfPlayGame[games];
        WorkerPool workers = new WorkerPool(new BudgetMeter(Budget.standard(), Monitor.NONE));
        for (int thread = 0; thread < threads; thread++) {
            int own = thread;
            workers.start(() -> {
                List<SelfPlay> players = variants.stream()
                        .map(rules -> new SelfPlay(rules, positions.apply(rules), nodes))
                        .toList();
                for (int game = own; game < games; game += threads) {
                    played[game] = players.get(game % players.size()).play(new SplittableRandom(first + game));
                }
            });
        }
        workers.join();
        return List.of(played);
    }

    private SelfPlayGame play(SplittableRandom random) {
        Board board = rules.newBoard();
        List<SelfPlayGame.Move> moves = new ArrayList<>();
        int centre = random.nextInt(rules.grid().size());
        for (int plies = 1 + random.nextInt(MAX_OPENING_PLIES);
                board.ply() < plies && board.status() == Board.PENDING; ) {
            int cell = near(centre, board.legalMoves(), random);
            moves.add(SelfPlayGame.Move.unsearched(cell));
            board.play(cell);
        }
        while (board.status() == Board.PENDING && board.ply() < MAX_PLIES) {
            table.nextGeneration();
            PvsResult result = search.search(
                    board.sequence(),
                    1,
                    Pvs.MAX_DEPTH,
                    new NodeCounter(new BudgetMeter(budget, Monitor.NONE), 1024, () -> false));
            int cell = random.nextInt(MOVES_PER_RANDOM_MOVE) == 0 ? randomMove(random) : result.move();
            moves.add(new SelfPlayGame.Move(cell, result.move(), result.score()));
            board.play(cell);
            if (HeuristicScore.isWin(result.score())) {
                break;
            }
        }
        return new SelfPlayGame(rules.spec(), moves);
    }

    /** Takes the nearest of a few random cells, so that the stones of an opening have to do with each other. */
    private int near(int centre, int[] legal, SplittableRandom random) {
        Grid grid = rules.grid();
        return random.ints(rules.hasSmallBoards() ? 1 : 1 + legal.length / 25, 0, legal.length)
                .mapToObj(index -> legal[index])
                .min(Comparator.comparingDouble(cell -> Math.hypot(
                        grid.coordinate(cell, 0) - (grid.coordinate(centre, 0) * 2 + grid.columns() / 2.0) / 3,
                        grid.coordinate(cell, 1) - (grid.coordinate(centre, 1) * 2 + grid.rows() / 2.0) / 3)))
                .orElseThrow();
    }

    private int randomMove(SplittableRandom random) {
        MoveList list = new MoveList();
        position.listMoves(list);
        int rank = random.nextInt(Math.min(RANDOM_MOVE_CHOICES, list.size()));
        IntStream.range(0, rank).forEach(list::pick);
        return list.pick(rank);
    }
}
