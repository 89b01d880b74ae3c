package dev.inarow.internal.solver.split;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.mcts.MoveStatistics;
import dev.inarow.internal.heuristic.mcts.Uct;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.runtime.random.FastRandom;
import dev.inarow.internal.solver.proof.UltimateGuide;
import dev.inarow.internal.solver.prover.lines.Zone;
import dev.inarow.internal.solver.selection.SolverWorker;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** A game that is not monotone, where every reply needs its own answer. */
final class BoardSplitter implements Splitter {
    private static final int MAX_SYMMETRIES = 48;

    private static final long TREE_BYTES = 8L << 20;

    private final Rules rules;
    private final Board board;
    private final PositionKey plain;
    private final PositionKey folded;
    private final long[] words;

    BoardSplitter(Rules rules) {
        this.rules = rules;
        board = rules.newBoard();
        plain = new PositionKey(rules.newBoard(), rules.symmetries().subgroup(1));
        folded = new PositionKey(rules.newBoard(), rules.symmetries().subgroup(MAX_SYMMETRIES));
        words = new long[PositionKey.wordsFor(board)];
    }

    @Override
    public boolean hasZones() {
        return false;
    }

    @Override
    public Zone widestZone() {
        Zone zone = new Zone(rules.grid().size());
        IntStream.range(0, rules.grid().size()).forEach(cell -> zone.limit(cell, 1));
        return zone;
    }

    @Override
    public boolean knowsPasses() {
        return false;
    }

    @Override
    public BitSet key(MoveSequence moves) {
        return keyBy(plain, moves);
    }

    @Override
    public Canonical canonical(MoveSequence moves) {
        return new Canonical(keyBy(folded, moves), folded.symmetry());
    }

    private BitSet keyBy(PositionKey keys, MoveSequence moves) {
        keys.setUp(moves);
        keys.write(words);
        return BitSet.valueOf(words);
    }

    @Override
    public Optional<Boolean> answerWithoutSearch(SplitQuestion question) {
        int attacker = question.attacker();
        board.setUp(question.moves());
        if (!board.mightWin(attacker)) {
            return Optional.of(false);
        }
        boolean attacking = board.toMove() == attacker;
        boolean moverEndsIt = Arrays.stream(board.legalMoves()).anyMatch(move -> endsAs(move, attacker, attacking));
        return moverEndsIt ? Optional.of(attacking) : Optional.empty();
    }

    @Override
    public boolean search(SplitQuestion question, SolverWorker worker, BudgetMeter meter) {
        return guideThatWins(question.moves(), meter).isPresent()
                ? question.attacker() == Board.X
                : Splitter.narrow(question, worker, meter);
    }

    private boolean endsAs(int move, int attacker, boolean attackerWins) {
        board.play(move);
        boolean ends = board.status() != Board.PENDING && (board.status() == attacker) == attackerWins;
        board.undo();
        return ends;
    }

    private Optional<UltimateGuide> guideThatWins(MoveSequence moves, BudgetMeter meter) {
        return Optional.of(rules)
                .filter(UltimateGuide::suits)
                .map(UltimateGuide::new)
                .filter(guide -> guide.wins(moves, new NodeCounter(meter, 1 << 10, () -> false)));
    }

    /** The searches keep their order of moves to themselves, and at the top a tree search has a better one. */
    @Override
    public int[] movesToTry(SplitQuestion question, SolverWorker worker, long nodes) {
        board.setUp(question.moves());
        Uct search = new Uct(rules, TREE_BYTES, true);
        search.setUp(question.moves());
        FastRandom random = new FastRandom(1);
        // A simulation takes about as long as a node for each cell.
        for (long left = 1 + nodes / rules.grid().size(); left > 0 && !search.isDone(); left--) {
            search.simulate(random);
        }
        int mover = board.toMove();
        return search.rootStatistics().stream()
                .sorted(Comparator.comparing((MoveStatistics branch) -> branch.proven() != mover)
                        .thenComparing(branch -> branch.proven() == Board.opponent(mover))
                        .thenComparing(branch -> -branch.visits()))
                .mapToInt(branch -> search.principalVariation(branch.choice()).get(0))
                .filter(this::isSerious)
                .toArray();
    }

    /** No move ends the game in the mover's favour here. A proof leaves out those that end it, or let the other side win. */
    private boolean isSerious(int move) {
        int other = Board.opponent(board.toMove());
        board.play(move);
        boolean serious = board.status() == Board.PENDING
                && (board.toMove() != other
                        || Arrays.stream(board.legalMoves()).noneMatch(reply -> endsAs(reply, other, true)));
        board.undo();
        return serious;
    }

    @Override
    public int goodMove(MoveSequence moves, boolean wins, SolverWorker worker, BudgetMeter meter) {
        return guideThatWins(moves, meter)
                .map(UltimateGuide::move)
                .orElseGet(() ->
                        worker.parallelSearch().quickMove(moves, rules.grid().size(), wins ? 1 : 0, meter));
    }
}
