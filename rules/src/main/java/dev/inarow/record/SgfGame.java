package dev.inarow.record;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.input.InputException;
import dev.inarow.internal.record.SetUp;
import dev.inarow.internal.text.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Plays out the nodes of an SGF game. */
final class SgfGame {
    private static final Pattern SIZE = Pattern.compile("([0-9]{1,6})(?: *: *([0-9]{1,6}))?");

    private final Game game;
    private Position position;
    private int setUpPlies;

    /** The stones while they are being set up, which may take several nodes. */
    private @Nullable Map<Cell, Side> stones;

    /** Who the record says is to move, until that has been checked. */
    private @Nullable Side announced;

    private SgfGame(Game game) {
        this.game = game;
        position = game.start();
    }

    static GameRecord read(Game game, List<SgfParser.Node> nodes) {
        SgfParser.Node root = nodes.get(0);
        requireGame(game, root);
        SgfGame reader = new SgfGame(game);
        nodes.forEach(node -> RecordErrors.onLine(node.line(), () -> reader.visit(node)));
        Position position = RecordErrors.onLine(nodes.get(nodes.size() - 1).line(), reader::settle);
        GameRecord record = GameRecord.of(position)
                .withSetUpPlies(reader.setUpPlies)
                .withNames(root.value("PB").orElse(""), root.value("PW").orElse(""))
                .withNumber(root.value("GN")
                        .filter(name -> name.matches("[0-9]{1,18}"))
                        .map(Long::valueOf)
                        .orElse(0L));
        return root.value("RE")
                .filter(result -> result.matches("[BW]\\+.*") && !position.isOver())
                .map(result -> record.withForfeit(
                        result.startsWith("B") ? Side.O : Side.X,
                        root.value("GC").orElse("")))
                .orElse(record);
    }

    private static void requireGame(Game game, SgfParser.Node root) {
        root.value("GM").filter(kind -> !kind.equals("4")).ifPresent(kind -> {
            throw new InputException(
                    "The record's GM is " + Wording.quote(kind) + ", but that of games in a row is 4.");
        });
        root.value(SgfWriter.SPEC)
                .map(Game::of)
                .filter(saved -> !saved.equals(game))
                .ifPresent(saved -> {
                    throw new InputException("The record is not of " + game + ". Name the game as " + saved + ".");
                });
        root.value("SZ").ifPresent(text -> {
            Matcher size = SIZE.matcher(text);
            if (!size.matches()) {
                throw new InputException(
                        "The record's SZ is " + Wording.quote(text) + ", and not a size such as 15 or 20:15.");
            }
            RecordErrors.requireSize(
                    game,
                    Integer.parseInt(size.group(1)),
                    Integer.parseInt(Objects.requireNonNullElse(size.group(2), size.group(1))));
        });
    }

    private Position visit(SgfParser.Node node) {
        node.values("AE").forEach(points -> setUp(points, null));
        node.values("AB").forEach(points -> setUp(points, Side.X));
        node.values("AW").forEach(points -> setUp(points, Side.O));
        if (node.values("B").size()
                        + node.values("W").size()
                        + node.values(SgfWriter.NAMED_MOVE).size()
                > 1) {
            throw new InputException("A node holds several moves, where each needs a ';' of its own.");
        }
        node.value("B").ifPresent(point -> play(Side.X, point));
        node.value("W").ifPresent(point -> play(Side.O, point));
        node.value(SgfWriter.NAMED_MOVE).ifPresent(name -> position = settle().play(game.cell(name)));
        if (node.values("B").isEmpty() && node.values("W").isEmpty()) {
            node.value("PL").ifPresent(colour -> announced = colour.matches("[Bb1]") ? Side.X : Side.O);
        }
        return position;
    }

    private void play(Side side, String point) {
        settle();
        if (!position.isOver() && position.toMove() != side) {
            throw new InputException("Move " + (position.ply() + 1) + " (" + Wording.quote(point) + ") is by " + side
                    + ", but it is " + position.toMove() + "'s turn.");
        }
        position = position.play(SgfPoints.read(game, point));
    }

    /** Takes a point, or a rectangle such as {@code aa:cc}. */
    private void setUp(String points, @Nullable Side side) {
        if (!game.boards().isEmpty()) {
            throw new InputException(
                    "Ultimate needs moves, since stones that are set up do not tell the whole position.");
        }
        if (stones == null) {
            stones = new LinkedHashMap<>();
            for (Cell move : position.moves()) {
                stones.put(move, position.stoneAt(move).orElseThrow());
            }
        }
        String[] corners = points.strip().split(":", 2);
        Cell one = SgfPoints.read(game, corners[0]);
        Cell other = SgfPoints.read(game, corners[corners.length - 1]);
        for (int row = Math.min(one.row(), other.row()); row <= Math.max(one.row(), other.row()); row++) {
            for (int column = Math.min(one.column(), other.column());
                    column <= Math.max(one.column(), other.column());
                    column++) {
                stones.compute(game.cell(column, row), (cell, before) -> side);
            }
        }
    }

    /** Ends a set-up. */
    private Position settle() {
        if (stones != null) {
            position = SetUp.arrange(game, stonesOf(stones, Side.X), stonesOf(stones, Side.O));
            setUpPlies = position.ply();
            stones = null;
        }
        if (announced != null && announced != position.toMove() && !position.isOver()) {
            throw new InputException("PL gives the move to " + announced + ", but with these stones it is "
                    + position.toMove() + "'s turn.");
        }
        announced = null;
        return position;
    }

    private static List<Cell> stonesOf(Map<Cell, Side> stones, Side side) {
        return stones.keySet().stream().filter(cell -> stones.get(cell) == side).toList();
    }
}
