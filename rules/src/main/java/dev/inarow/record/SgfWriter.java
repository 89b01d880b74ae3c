package dev.inarow.record;

import dev.inarow.game.Game;
import dev.inarow.game.Side;
import dev.inarow.internal.text.Wording;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes SGF, with private properties for what it has no words for. */
final class SgfWriter {
    /** The game's spec. */
    static final String SPEC = "IG";

    /** A move by its cell's name, on a board that SGF's points do not reach. */
    static final String NAMED_MOVE = "IM";

    /** The stones left in the turn after a set-up, where a turn has several. */
    static final String STONES_LEFT = "IS";

    /** Ultimate's small board to be played after a set-up. */
    static final String SENT_TO = "IT";

    private static final int NODES_ON_A_LINE = 10;

    private final Game game;
    private final StringBuilder text = new StringBuilder();
    private int nodes;

    private SgfWriter(Game game) {
        this.game = game;
    }

    static String write(GameRecord record) {
        SgfWriter writer = new SgfWriter(record.position().game());
        writer.writeHeading(record);
        writer.writeTree(record.tree());
        return writer.text.append('\n').toString();
    }

    private void writeHeading(GameRecord record) {
        text.append("(;FF[4]GM[4]CA[UTF-8]");
        write("SZ", SgfPoints.reach(game) ? size() : "");
        write(SPEC, game.spec());
        write("GN", record.number() == 0 ? "" : String.valueOf(record.number()));
        write("PB", record.nameOf(Side.X));
        write("PW", record.nameOf(Side.O));
        write("RE", result(record));
        write("GC", record.forfeitReason());
    }

    /** Each open bracket has an entry on the stack: the variations inside it that are yet to be written. */
    private void writeTree(MoveNode root) {
        writeContents(root);
        Deque<Iterator<MoveNode>> open = new ArrayDeque<>();
        open.push(writeUpToBranch(root));
        while (!open.isEmpty()) {
            if (open.element().hasNext()) {
                MoveNode variation = open.element().next();
                text.append("\n(;");
                nodes = 1;
                writeContents(variation);
                open.push(writeUpToBranch(variation));
            } else {
                open.pop();
                text.append(')');
            }
        }
    }

    /** Writes the nodes that follow while there is just one way on, and returns the variations that come then. */
    private Iterator<MoveNode> writeUpToBranch(MoveNode written) {
        List<MoveNode> next = readableChildrenOf(written);
        while (next.size() == 1) {
            text.append(nodes++ % NODES_ON_A_LINE == 0 ? "\n;" : ";");
            writeContents(next.get(0));
            next = readableChildrenOf(next.get(0));
        }
        return next.iterator();
    }

    private static List<MoveNode> readableChildrenOf(MoveNode node) {
        return node.children().stream()
                .filter(child -> !(child.step() instanceof Step.Unreadable))
                .toList();
    }

    private void writeContents(MoveNode node) {
        if (node.step() instanceof Step.Move move) {
            Side side = move.side();
            if (side != null && SgfPoints.reach(game)) {
                write(colourOf(side), SgfPoints.write(game, move.cell()));
            } else {
                write(NAMED_MOVE, move.cell().toString());
            }
        } else if (node.step() instanceof Step.Pass pass) {
            text.append(colourOf(pass.side())).append("[]");
        } else if (node.step() instanceof Step.SetUp setUp) {
            writeStones("AB", setUp, Side.X);
            writeStones("AW", setUp, Side.O);
            writeStones("AE", setUp, null);
            write(
                    "PL",
                    Optional.ofNullable(setUp.toMove()).map(SgfWriter::colourOf).orElse(""));
            write(STONES_LEFT, setUp.stonesLeft() == 0 ? "" : String.valueOf(setUp.stonesLeft()));
            write(SENT_TO, Objects.toString(setUp.sentTo(), ""));
        }
        if (!node.comment().isEmpty()) {
            text.append(node.comment().lines().map(SgfWriter::escaped).collect(Collectors.joining("\n", "C[", "]")));
        }
    }

    private void writeStones(String name, Step.SetUp setUp, @Nullable Side side) {
        String points = setUp.stones().entrySet().stream()
                .filter(stone -> stone.getValue().orElse(null) == side)
                .map(stone -> "[" + SgfPoints.write(game, stone.getKey()) + "]")
                .collect(Collectors.joining());
        text.append(points.isEmpty() ? "" : name + points);
    }

    private static String colourOf(Side side) {
        return side == Side.X ? "B" : "W";
    }

    private String size() {
        return game.shape().stream().distinct().map(String::valueOf).collect(Collectors.joining(":"));
    }

    private static String result(GameRecord record) {
        String how = record.forfeitedBy().isPresent() ? "F" : "";
        return switch (record.result()) {
            case X_WINS -> "B+" + how;
            case O_WINS -> "W+" + how;
            case DRAW -> "0";
            case PENDING -> "";
        };
    }

    /** Leaves out a property that has no value. */
    private void write(String name, String value) {
        text.append(value.isEmpty() ? "" : name + "[" + escaped(value) + "]");
    }

    private static String escaped(String value) {
        return Wording.plain(value).replace("\\", "\\\\").replace("]", "\\]");
    }
}
