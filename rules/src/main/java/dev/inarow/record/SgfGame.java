package dev.inarow.record;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Side;
import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the nodes of one SGF game into a record. */
final class SgfGame {
    private static final Pattern SIZE = Pattern.compile("([0-9]{1,6})(?: *: *([0-9]{1,6}))?");

    /** Games in a row are 4. Go editors write 1, a Renju server 5, and Connect6 programs 511. */
    private static final Set<String> GAME_NUMBERS = Set.of("1", "4", "5", SgfPoints.CONNECT6);

    private static final Map<String, Side> COLOURS = Map.of("B", Side.X, "W", Side.O);

    /** A run of nodes that is yet to be read, and the node that it follows. All but the game's first run are variations. */
    private record Branch(SgfParser.Node first, MoveNode from, boolean isVariation) {}

    private final Game game;
    private final List<SgfParser.Node> mainLine;
    private final SgfPoints points;

    private SgfGame(Game game, SgfParser.Node root) {
        this.game = game;
        mainLine = root.mainLine();
        points = new SgfPoints(game, about("GM").orElse(""));
    }

    static GameRecord read(Game game, SgfParser.Node root) {
        SgfGame reader = new SgfGame(game, root);
        reader.requireGame();
        return reader.described(GameRecord.of(reader.treeOf(root)));
    }

    /** Finds a fact about the whole game. Some programs put those in a later node than the root. */
    private Optional<String> about(String name) {
        return mainLine.stream().flatMap(node -> node.value(name).stream()).findFirst();
    }

    private void requireGame() {
        about("GM").filter(kind -> !GAME_NUMBERS.contains(kind)).ifPresent(kind -> {
            throw new InputException(
                    "The record's GM is " + Wording.quote(kind) + ", but that of games in a row is 4.");
        });
        about(SgfWriter.SPEC).map(Game::of).filter(saved -> !saved.equals(game)).ifPresent(saved -> {
            throw new InputException("The record is not of " + game + ". Name the game as " + saved + ".");
        });
        about("SZ").ifPresent(text -> {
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

    private GameRecord described(GameRecord moves) {
        GameRecord record = moves.withNames(about("PB").orElse(""), about("PW").orElse(""))
                .withNumber(about("GN")
                        .filter(name -> name.matches("[0-9]{1,18}"))
                        .map(Long::valueOf)
                        .orElse(0L));
        return about("RE")
                .filter(result -> result.matches("[BW](\\+.*)?"))
                .map(result -> result.startsWith("B") ? Side.O : Side.X)
                .or(this::whoResigned)
                .filter(loser -> !record.position().isOver())
                .map(loser -> record.withForfeit(loser, about("GC").orElse("")))
                .orElse(record);
    }

    /** Little Golem writes a resignation as the last move. */
    private Optional<Side> whoResigned() {
        return COLOURS.entrySet().stream()
                .filter(colour -> mainLine.get(mainLine.size() - 1)
                        .values(colour.getKey())
                        .contains(SgfPoints.RESIGNATION))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private MoveNode treeOf(SgfParser.Node first) {
        MoveNode root = MoveNode.root(game, first.line());
        Deque<Branch> branches = new ArrayDeque<>(List.of(new Branch(first, root, false)));
        while (!branches.isEmpty()) {
            Branch branch = branches.remove();
            SgfParser.Node node = branch.first();
            MoveNode last = append(node, branch.from(), branch.isVariation());
            while (node.children().size() == 1) {
                node = node.children().get(0);
                last = append(node, last, false);
            }
            for (SgfParser.Node variation : node.children()) {
                branches.add(new Branch(variation, last, true));
            }
        }
        return root;
    }

    /**
     * Adds a node's set-up, moves and comment after {@code last}, and returns the new last. A node that starts a variation
     * must leave {@code last} as it is, since the other variations share it.
     */
    private MoveNode append(SgfParser.Node node, MoveNode last, boolean startsVariation) {
        MoveNode end = last;
        try {
            List<Step> moves = movesOf(node);
            Step.SetUp setUp = setUpOf(node, moves.isEmpty());
            if (startsVariation && (moves.isEmpty() || !setUp.equals(Step.NOTHING))) {
                end = end.add(setUp, node.line());
            } else if (!setUp.equals(Step.NOTHING)) {
                end = end.addSetUp(setUp, node.line());
            }
            for (Step move : moves) {
                end = end.add(move, node.line());
            }
        } catch (InputException fault) {
            end = end.add(new Step.Unreadable(fault), node.line());
        }
        node.values("C").forEach(end::addComment);
        return end;
    }

    private List<Step> movesOf(SgfParser.Node node) {
        List<Step> moves = new ArrayList<>();
        COLOURS.forEach(
                (colour, side) -> node.values(colour).forEach(value -> moves.addAll(points.moves(side, value))));
        node.values(SgfWriter.NAMED_MOVE).forEach(name -> moves.add(new Step.Move(null, game.cell(name))));
        if (moves.size() > game.stonesPerTurn()
                || (!node.values("B").isEmpty() && !node.values("W").isEmpty())) {
            throw new InputException("A node holds several moves, where each needs a ';' of its own.");
        }
        return moves;
    }

    /** Beside a move, PL is passed over: programs disagree on whether it comes before or after. */
    private Step.SetUp setUpOf(SgfParser.Node node, boolean heedsPlayer) {
        Map<Cell, Optional<Side>> stones = new LinkedHashMap<>();
        for (String name : List.of("AE", "AB", "AW")) {
            Optional<Side> stone = Optional.ofNullable(COLOURS.get(name.substring(1)));
            node.values(name).forEach(area -> points.area(area).forEach(cell -> stones.put(cell, stone)));
        }
        return new Step.SetUp(
                stones,
                node.value("PL")
                        .filter(colour -> heedsPlayer)
                        .map(SgfGame::sideOf)
                        .orElse(null),
                node.value(SgfWriter.STONES_LEFT).map(SgfGame::countOf).orElse(0),
                node.value(SgfWriter.SENT_TO).map(this::smallBoardOf).orElse(null));
    }

    private static Side sideOf(String colour) {
        if (!colour.matches("(?i)b(lack)?|w(hite)?|1|2")) {
            throw new InputException("PL is " + Wording.quote(colour) + ", and neither B nor W.");
        }
        return colour.matches("[Bb1].*") ? Side.X : Side.O;
    }

    private static int countOf(String stones) {
        if (!stones.matches("[1-9][0-9]{0,8}")) {
            throw new InputException(Wording.quote(stones) + " is not a count of stones.");
        }
        return Integer.parseInt(stones);
    }

    private Cell smallBoardOf(String name) {
        return game.boards().stream()
                .filter(board -> board.toString().equals(name))
                .findFirst()
                .orElseThrow(() ->
                        new InputException(Wording.quote(name) + " is not a small board of " + game.name() + "."));
    }
}
