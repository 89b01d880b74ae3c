package dev.inarow.record;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.input.InputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A node in a record's tree of variations: a move, a pass or a set-up, and the ways to go on from it. The first child
 * continues the main line. Immutable once its record has been read.
 *
 * <pre>{@code for (MoveNode opening : record.tree().children()) System.out.println(opening.move());}</pre>
 */
public final class MoveNode {
    private final Game game;
    private final @Nullable MoveNode parent;

    /** The line of the file, or 0 if it has no lines. */
    private final int line;

    private final List<MoveNode> children = new ArrayList<>(0);
    private Step step;
    private String comment = "";

    /** Found when first asked for. Two threads may both find it, with equal results. */
    private @Nullable Position position;

    private MoveNode(Game game, @Nullable MoveNode parent, Step step, int line) {
        this.game = game;
        this.parent = parent;
        this.step = step;
        this.line = line;
    }

    static MoveNode root(Game game, int line) {
        return new MoveNode(game, null, Step.NOTHING, line);
    }

    /** Makes the one line of play that led to the position. */
    static MoveNode lineTo(Position end) {
        MoveNode root = root(end.game(), 0);
        if (end.isFromSetUp()) {
            root.step = setUpOf(end.start());
        }
        MoveNode node = root;
        for (Cell move : end.moves()) {
            node = node.add(new Step.Move(end.stoneAt(move).orElseThrow(), move), 0);
        }
        return root;
    }

    private static Step.SetUp setUpOf(Position start) {
        Map<Cell, Optional<Side>> stones = new LinkedHashMap<>();
        for (Cell cell : start.game().cells()) {
            start.stoneAt(cell).ifPresent(side -> stones.put(cell, Optional.of(side)));
        }
        int stonesLeft = start.game().stonesPerTurn() > 1 ? start.stonesLeft() : 0;
        return new Step.SetUp(stones, start.toMove(), stonesLeft, start.sentTo().orElse(null));
    }

    /** Returns the stone that is played here. The root has none, and nor has a pass or a set-up. */
    public Optional<Cell> move() {
        return step instanceof Step.Move move ? Optional.of(move.cell()) : Optional.empty();
    }

    /** Returns what the record says about this node, which is empty if it says nothing. */
    public String comment() {
        return comment;
    }

    /** Lists the ways to go on, with the main line first. */
    public List<MoveNode> children() {
        return Collections.unmodifiableList(children);
    }

    /**
     * Returns the position after this node. A pass changes nothing until a move follows it; that move then goes on from a
     * set-up.
     *
     * @throws InputException if the variation up to here cannot be read or breaks the rules. The main line never does
     */
    public Position position() {
        // A loop, since a line may be too long for recursion.
        Deque<MoveNode> unknown = new ArrayDeque<>();
        Position known = position;
        for (MoveNode node = this; known == null; ) {
            unknown.push(node);
            node = node.parent;
            if (node == null) {
                known = game.start();
                break;
            }
            known = node.position;
        }
        for (MoveNode node : unknown) {
            Position before = known;
            known = RecordErrors.onLine(node.line, () -> Replay.after(node, before));
            node.position = known;
        }
        return known;
    }

    /** Adds a child, after those that there are. */
    MoveNode add(Step next, int lineOfFile) {
        MoveNode child = new MoveNode(game, this, next, lineOfFile);
        children.add(child);
        return child;
    }

    /** Adds to this node's set-up if it is one, and else starts a child with it. */
    MoveNode addSetUp(Step.SetUp more, int lineOfFile) {
        if (step instanceof Step.SetUp earlier) {
            step = earlier.then(more);
            return this;
        }
        return add(more, lineOfFile);
    }

    void addComment(String text) {
        comment = comment.isEmpty() || text.isEmpty() ? comment + text : comment + "\n" + text;
    }

    Step step() {
        return step;
    }

    Step stepBefore() {
        return parent == null ? Step.NOTHING : parent.step;
    }

    /** Lists this node, its first child, and so on. */
    List<MoveNode> mainLine() {
        List<MoveNode> nodes = new ArrayList<>(List.of(this));
        for (MoveNode node = this; !node.children.isEmpty(); node = node.children.get(0)) {
            nodes.add(node.children.get(0));
        }
        return nodes;
    }
}
