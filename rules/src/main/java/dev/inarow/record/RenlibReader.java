package dev.inarow.record;

import dev.inarow.game.Game;
import dev.inarow.game.Side;
import dev.inarow.input.InputException;
import dev.inarow.internal.record.Points;
import dev.inarow.internal.text.Encoding;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;

/**
 * Reads Renlib's two binary formats, whose board is always 15x15 and whose rows count from the top.
 *
 * <p>A .pos file is a count, and then a byte for each move: {@code 15 * row + column}, or more for a pass.
 *
 * <p>A .lib file is a header, and then a tree in preorder. A node is a byte for the point, {@code 16 * row + column + 1} or 0
 * for a pass, a byte of flags, and the extras that the flags announce.
 */
final class RenlibReader {
    private static final int SIDE = 15;
    private static final int HEADER_BYTES = 20;
    private static final int VERSION_AT = 8;
    private static final int NEWEST_MAJOR_VERSION = 3;

    private static final int HAS_BOARD_TEXT = 0x100;
    private static final int HAS_NEXT_SIBLING = 0x80;
    private static final int IS_LEAF = 0x40;
    private static final int HAS_COMMENT = 0x20 | 0x08;
    private static final int IS_ONLY_A_LABEL = 0x02;
    private static final int HAS_MORE_FLAGS = 0x01;

    /** Stands between a comment's heading and its body. */
    private static final char END_OF_HEADING = '\b';

    /** A node to add children to, and whose turn it is there. */
    private record Place(MoveNode node, Side toMove) {}

    private final Game game;
    private final ByteBuffer bytes;

    private RenlibReader(Game game, byte[] file) {
        RecordErrors.requireSize(game, SIDE, SIDE);
        this.game = game;
        bytes = ByteBuffer.wrap(file);
    }

    static boolean isLibrary(byte[] file) {
        return Encoding.startsWith(file, 0xff, 'R', 'e', 'n', 'L', 'i', 'b', 0xff);
    }

    /** The format has no magic number, but the count must fit the length, and no point may come twice. */
    static boolean isPosition(byte[] file) {
        if (file.length == 0 || file.length != 1 + Byte.toUnsignedInt(file[0])) {
            return false;
        }
        BitSet taken = new BitSet();
        for (int at = 1; at < file.length; at++) {
            int point = Byte.toUnsignedInt(file[at]);
            if (point < SIDE * SIDE && taken.get(point)) {
                return false;
            }
            taken.set(point);
        }
        return true;
    }

    static GameRecord readPosition(Game game, byte[] file) {
        RenlibReader reader = new RenlibReader(game, file);
        MoveNode root = MoveNode.root(game, 0);
        Place place = new Place(root, Side.X);
        for (int at = 1; at < file.length; at++) {
            int point = Byte.toUnsignedInt(file[at]);
            place = reader.add(place, point >= SIDE * SIDE, point % SIDE, point / SIDE);
        }
        return GameRecord.of(root);
    }

    static GameRecord readLibrary(Game game, byte[] file) {
        try {
            return GameRecord.of(new RenlibReader(game, file).readTree());
        } catch (BufferUnderflowException ended) {
            throw new InputException("The library ends in the middle of a move, so it may be cut off.", ended);
        }
    }

    private MoveNode readTree() {
        byte[] header = new byte[HEADER_BYTES];
        bytes.get(header);
        if (header[VERSION_AT] > NEWEST_MAJOR_VERSION) {
            throw new InputException("The library is of Renlib's version " + header[VERSION_AT]
                    + ", and inarow reads up to " + NEWEST_MAJOR_VERSION + ".");
        }
        MoveNode root = MoveNode.root(game, 0);
        Deque<Place> forks = new ArrayDeque<>();
        Place place = new Place(root, Side.X);
        while (bytes.hasRemaining()) {
            boolean isFirst = bytes.position() == HEADER_BYTES;
            int point = Byte.toUnsignedInt(bytes.get());
            int flags = readFlags();
            String comment = (flags & HAS_COMMENT) != 0 ? readText() : "";
            if ((flags & HAS_BOARD_TEXT) != 0) {
                readText();
            }
            if ((flags & HAS_NEXT_SIBLING) != 0) {
                forks.push(place);
            }
            boolean isLeaf = (flags & IS_LEAF) != 0;
            if (isFirst && point == 0) {
                root.addComment(comment);
            } else if (!isLeaf || (flags & IS_ONLY_A_LABEL) == 0) {
                place = add(place, point == 0, point % (SIDE + 1) - 1, point / (SIDE + 1));
                place.node().addComment(comment);
            }
            if (isLeaf && !forks.isEmpty()) {
                place = forks.pop();
            } else if (isLeaf && bytes.remaining() == 1) {
                // The tree is whole, and an editor has added a line end.
                break;
            }
        }
        return root;
    }

    private int readFlags() {
        int flags = Byte.toUnsignedInt(bytes.get());
        return (flags & HAS_MORE_FLAGS) == 0 ? flags : flags | Short.toUnsignedInt(bytes.getShort()) << Byte.SIZE;
    }

    /** A text ends in a zero, and is padded to an even length. */
    private String readText() {
        int start = bytes.position();
        int length = 0;
        while (bytes.get() != 0) {
            length++;
        }
        if (length % 2 == 0) {
            bytes.get();
        }
        byte[] text = Arrays.copyOfRange(bytes.array(), start, start + length);
        return new String(text, Encoding.of(text, true))
                .replace("\r\n", "\n")
                .replace(END_OF_HEADING, '\n')
                .strip();
    }

    private Place add(Place place, boolean isPass, int x, int y) {
        Side side = place.toMove();
        Step step = isPass
                ? new Step.Pass(side)
                : Points.at(game, x, y)
                        .<Step>map(cell -> new Step.Move(side, cell))
                        .orElseThrow(() -> new InputException(
                                "The library has a point off the board before byte " + bytes.position() + "."));
        return new Place(place.node().add(step, 0), side.opponent());
    }
}
