package dev.inarow.internal.split;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.lines.LineState;
import dev.inarow.internal.proof.Joiner;
import dev.inarow.internal.proof.Outline;
import dev.inarow.internal.proof.Piece;
import dev.inarow.internal.store.JobFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The top of a game tree, which says what to search and puts the {@link Part parts} together. It has two roots: can the
 * side to move win, and can the other? It is a function of the parts in their order, so they are all that is stored.
 */
public final class SplitTree {
    private record Key(int attacker, BitSet position) {}

    private final Rules rules;
    private final int[] start;
    private final int mover;
    private final Terrain terrain;
    private final PartFiles files;
    private final Map<Key, Node> nodes = new HashMap<>();
    private final Node moverWins;
    private final Node moverLoses;
    private int parts;
    private long work;

    /** Goes on from the parts in the folder. The position must be unfinished. */
    SplitTree(Rules rules, int[] start, boolean wantsProof, JobFolder folder) throws IOException {
        this.rules = rules;
        this.start = start;
        mover = rules.sideAt(start.length);
        terrain = Terrain.of(rules);
        files = new PartFiles(rules, folder);
        moverWins = nodeFor(Question.of(mover, start));
        moverLoses = nodeFor(Question.of(Board.opponent(mover), start));
        for (Path file : files.earlier()) {
            Part part = files.read(file);
            if (!wantsProof
                    || part.verdict() == Part.Verdict.TOO_HARD
                    || part.piece().packed().length > 0) {
                takeIn(part, file);
            }
        }
    }

    /** Returns what to search next, if there is anything besides the questions that are running. */
    Optional<Agenda.Item> next(Set<Question> running, Allowance allowance) {
        return Agenda.next(openRoots(), running, allowance);
    }

    boolean isRoot(Question question) {
        return question.moves().size() == start.length;
    }

    /** Lists the questions whose answers may still matter. */
    Set<Question> wanted() {
        return Agenda.wanted(openRoots());
    }

    private List<Node> openRoots() {
        return winner() != Board.PENDING
                ? List.of()
                : Stream.of(moverWins, moverLoses)
                        .filter(root -> root.answer == null)
                        .toList();
    }

    /** Stores a part, and draws what follows from it. */
    void add(Part part) throws IOException {
        takeIn(part, files.add(part));
    }

    private void takeIn(Part part, Path file) {
        Node node = nodeFor(part.question());
        parts++;
        work += part.nodes();
        book(part.nodes(), node);
        if (node.answer != null) {
            return;
        }
        if (part.verdict() != Part.Verdict.TOO_HARD) {
            node.answer = new Answer(
                    part.verdict() == Part.Verdict.ATTACKER_WINS,
                    part.moves().length == 0 ? Board.NONE : part.moves()[0],
                    new Outline.Leaf(() -> pieceIn(file)),
                    terrain.widestZone().include(part.piece().levels()),
                    part.piece().packed().length);
            node.parents.forEach(SplitTree::settleUpwards);
            return;
        }
        node.longestSearch = Math.max(node.longestSearch, Math.max(1, part.nodes()));
        if (node.isLeaf()) {
            node.split(branchesOf(node.question, part.moves()));
            settleUpwards(node);
        }
    }

    private Piece pieceIn(Path file) {
        try {
            return files.read(file).piece();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void book(long nodes, Node node) {
        Set<Node> booked = new HashSet<>();
        for (Deque<Node> left = new ArrayDeque<>(List.of(node)); !left.isEmpty(); ) {
            Node above = left.pop();
            if (booked.add(above)) {
                above.work += nodes;
                left.addAll(above.parents);
            }
        }
    }

    private static void settleUpwards(Node node) {
        if (node.settle()) {
            node.parents.forEach(SplitTree::settleUpwards);
        }
    }

    private List<Branch> branchesOf(Question question, int[] bestFirst) {
        List<Branch> branches = new ArrayList<>();
        if (terrain.knowsPasses() && !attackerMoves(question)) {
            Question passed = question.after(LineState.PASS);
            branches.add(new Branch(LineState.PASS, terrain.image(passed.cells()), nodeFor(passed)));
        }
        Map<BitSet, Branch> byImage = new HashMap<>();
        for (int move : bestFirst) {
            Question after = question.after(move);
            Terrain.Image image = terrain.image(after.cells());
            Branch first = byImage.get(image.key());
            if (first != null) {
                first.addTwin(move, image);
            } else {
                Branch branch = new Branch(move, image, nodeFor(after));
                byImage.put(image.key(), branch);
                branches.add(branch);
            }
        }
        return branches;
    }

    private boolean attackerMoves(Question question) {
        return rules.sideAt(question.moves().size()) == question.attacker();
    }

    private Node nodeFor(Question question) {
        return nodes.computeIfAbsent(
                new Key(question.attacker(), terrain.key(question.cells())),
                unseen -> new Node(question, attackerMoves(question), terrain));
    }

    /** Returns the side to move at the start. */
    public int mover() {
        return mover;
    }

    /** Counts the parts, those of earlier runs too. */
    public int parts() {
        return parts;
    }

    /** Counts the nodes that the parts took. */
    public long work() {
        return work;
    }

    /** Guesses how much is done, from 0 to 1. */
    double shareDone() {
        return openRoots().stream().findFirst().map(Agenda::shareDone).orElse(1.0);
    }

    /** Returns a side, {@link Board#DRAW}, or {@link Board#PENDING} while it is not known. */
    public int winner() {
        for (Node root : List.of(moverWins, moverLoses)) {
            if (root.answer != null && root.answer.attackerWins()) {
                return root.question.attacker();
            }
        }
        return cannotWin(Board.X) && cannotWin(Board.O) ? Board.DRAW : Board.PENDING;
    }

    public boolean cannotWin(int side) {
        Answer answer = rootOf(side).answer;
        return answer != null && !answer.attackerWins();
    }

    private Node rootOf(int attacker) {
        return attacker == mover ? moverWins : moverLoses;
    }

    private Answer answerFor(int attacker) {
        return Objects.requireNonNull(rootOf(attacker).answer);
    }

    /** Returns a move that keeps the value, once the winner is known. */
    public int bestMove() {
        if (winner() != Board.opponent(mover)) {
            return answerFor(winner() == mover ? mover : Board.opponent(mover)).move();
        }
        // Every move loses. The one that took the most work to refute makes the most sense to people.
        Board board = rules.newBoard();
        board.setUp(start);
        return moverLoses.hardestMove().orElse(board.nextMove(Board.NONE));
    }

    /** Returns the body of the proof's file, once the winner is known. It reads the parts, and fails unchecked. */
    public byte[] proof() {
        // X's strategy for a draw is the answer to whether O can win.
        List<Integer> attackers = winner() == Board.DRAW ? List.of(Board.O, Board.X) : List.of(winner());
        return Joiner.join(
                rules,
                start,
                winner(),
                attackers.stream().map(side -> answerFor(side).outline()).toList());
    }
}
