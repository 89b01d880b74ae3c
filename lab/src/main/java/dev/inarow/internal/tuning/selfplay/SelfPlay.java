package dev.inarow.internal.tuning.selfplay;

import dev.inarow.game.Game;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.heuristic.pvs.Pvs;
import dev.inarow.internal.heuristic.pvs.PvsResult;
import dev.inarow.internal.heuristic.pvs.SearchPosition;
import dev.inarow.internal.heuristic.pvs.TranspositionTable;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays games of one kind between two networks, which may be the same. For one thread. */
public final class SelfPlay {
    // A game that goes on for long costs much and teaches little, so most are broken off early, and count as drawn.
    private static final int USUAL_PLIES = 82;
    private static final int MAX_PLIES = 200;
    private static final int OPENINGS_PER_LONG_GAME = 12;

    // Now and then a move is one of the policy's first few, which shows the network what the engine would avoid.
    private static final int MOVES_PER_RANDOM_MOVE = 32;
    private static final int RANDOM_MOVE_CHOICES = 8;

    /** The exact solver gets as many nodes for a game as this many moves do. */
    private static final int MOVES_FOR_THE_SOLVER = 2;

    private static final int TABLE_BYTES_PER_NODE = 128;
    private static final long MAX_TABLE_BYTES = 1 << 24;

    /** @param winner a side, or {@link Board#DRAW} */
    record Ended(SelfPlayGame game, int winner) {}

    private record Player(SearchPosition position, TranspositionTable table, Pvs search) {}

    private final Rules rules;
    private final Labeller labeller;
    private final Budget budget;
    private final long tableBytes;
    private final List<SearchPosition> positions;

    /** @param networks the first judges the openings */
    SelfPlay(Game game, List<Function<Rules, SearchPosition>> networks, long nodes) {
        rules = Bridge.rulesOf(game);
        labeller = new Labeller(game, MOVES_FOR_THE_SOLVER * nodes);
        budget = Budget.standard().withNodes(nodes);
        tableBytes = Math.min(MAX_TABLE_BYTES, TABLE_BYTES_PER_NODE * nodes);
        positions = networks.stream().map(network -> network.apply(rules)).toList();
    }

    MoveSequence drawOpening(SplittableRandom random) {
        return BalancedOpenings.draw(rules, positions.get(0), random);
    }

    /** The first network plays both sides, with a few random moves. */
    Ended explore(MoveSequence opening, SplittableRandom random, Monitor monitor) {
        Player player = newPlayer(0);
        return play(opening, player, player, random, monitor);
    }

    /** Each side plays its best. The networks are named by their indexes. */
    Ended contest(MoveSequence opening, int networkOfX, int networkOfO, Monitor monitor) {
        return play(opening, newPlayer(networkOfX), newPlayer(networkOfO), null, monitor);
    }

    private Player newPlayer(int network) {
        TranspositionTable table = new TranspositionTable(tableBytes);
        return new Player(positions.get(network), table, new Pvs(positions.get(network), table));
    }

    private Ended play(MoveSequence opening, Player x, Player o, @Nullable SplittableRandom random, Monitor monitor) {
        Board board = rules.newBoard();
        board.setUp(opening);
        List<SearchedMove> searches = new ArrayList<>();
        int lastPly = opening.hashCode() % OPENINGS_PER_LONG_GAME == 0 ? MAX_PLIES : USUAL_PLIES;
        int winner = Board.PENDING;
        while (winner == Board.PENDING && board.ply() < lastPly && !monitor.isCancelled()) {
            Player player = board.toMove() == Board.X ? x : o;
            SearchedMove searched = judge(player, board, monitor);
            searches.add(searched);
            boolean strays = random != null && random.nextInt(MOVES_PER_RANDOM_MOVE) == 0;
            board.play(strays ? randomMove(player.position(), Objects.requireNonNull(random)) : searched.bestMove());
            winner = HeuristicScore.isWin(searched.score()) ? searched.mover() : board.status();
        }
        return new Ended(
                labeller.label(board.sequence().toArray(), searches), winner == Board.PENDING ? Board.DRAW : winner);
    }

    private SearchedMove judge(Player player, Board board, Monitor monitor) {
        player.table().nextGeneration();
        PvsResult result = player.search().search(board.sequence(), 1, Pvs.MAX_DEPTH, counter(budget, monitor));
        SearchPosition position = player.position();
        boolean isQuiet = position.outcome() == HeuristicScore.NONE
                && !position.mustAnswer()
                && position.forcedWin(0, counter(Budget.standard(), Monitor.NONE)) == 0;
        int score = result.score() == HeuristicScore.NONE ? position.estimate() : result.score();
        return new SearchedMove(board.toMove(), result.move(), score, isQuiet);
    }

    private static NodeCounter counter(Budget budget, Monitor monitor) {
        return new NodeCounter(new BudgetMeter(budget, monitor), 1 << 12, () -> false);
    }

    private static int randomMove(SearchPosition position, SplittableRandom random) {
        MoveList list = new MoveList();
        position.listMoves(list);
        int rank = random.nextInt(Math.min(RANDOM_MOVE_CHOICES, list.size()));
        IntStream.range(0, rank).forEach(list::pick);
        return list.pick(rank);
    }
}
