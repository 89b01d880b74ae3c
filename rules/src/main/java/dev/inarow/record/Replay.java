package dev.inarow.record;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.SetUpBuilder;
import dev.inarow.game.Side;
import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.text.Wording;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Applies a record's {@link Step}s by the rules of its game. */
final class Replay {
    private Replay() {}

    static Position after(MoveNode node, Position before) {
        Step step = node.step();
        if (step instanceof Step.Unreadable unreadable) {
            throw unreadable.cause();
        }
        if (step instanceof Step.Move move) {
            return withTurnOf(move, node.stepBefore(), before).play(move.cell());
        }
        return step instanceof Step.SetUp setUp ? afterSetUp(setUp, node, before) : before;
    }

    /** A side may move out of turn after the other has passed, or after a set-up that did not say whose turn it is. */
    private static Position withTurnOf(Step.Move move, Step previous, Position position) {
        Side side = move.side();
        if (side == null || side == position.toMove() || position.isOver()) {
            return position;
        }
        boolean otherPassed = previous instanceof Step.Pass pass && pass.side() != side;
        boolean turnIsOpen = previous instanceof Step.SetUp setUp
                && setUp.toMove() == null
                && !setUp.stones().isEmpty();
        if (!otherPassed && !turnIsOpen) {
            throw new InputException("Move " + (position.ply() + 1) + " ('" + move.cell() + "') is by " + side
                    + ", but it is " + position.toMove() + "'s turn.");
        }
        return builderOf(position.game(), stonesOf(position), side).build();
    }

    private static Position afterSetUp(Step.SetUp setUp, MoveNode node, Position before) {
        Side named = setUp.toMove();
        boolean sameTurn = (named == null || named == before.toMove() || before.isOver())
                && setUp.stonesLeft() == 0
                && setUp.sentTo() == null;
        if (setUp.stones().isEmpty() && sameTurn) {
            return before;
        }
        Game game = before.game();
        Map<Cell, Side> stones = stonesOf(before);
        setUp.stones().forEach((cell, stone) -> stones.compute(cell, (same, old) -> stone.orElse(null)));
        Side toMove = named != null ? named : nextMover(node).orElseGet(() -> moverByCounts(game, stones));
        SetUpBuilder builder = builderOf(game, stones, toMove);
        if (setUp.stonesLeft() != 0) {
            builder.stonesLeft(setUp.stonesLeft());
        }
        Optional.ofNullable(setUp.sentTo()).ifPresent(builder::sentTo);
        return builder.build();
    }

    private static Optional<Side> nextMover(MoveNode node) {
        Step next = node.children().isEmpty()
                ? Step.NOTHING
                : node.children().get(0).step();
        return next instanceof Step.Pass pass
                ? Optional.of(pass.side())
                : Optional.ofNullable(next instanceof Step.Move move ? move.side() : null);
    }

    private static Side moverByCounts(Game game, Map<Cell, Side> stones) {
        Rules rules = Bridge.rulesOf(game);
        int ofX = Collections.frequency(stones.values(), Side.X);
        if (rules.movesOf(Board.X, stones.size()) != ofX) {
            throw new InputException(
                    "The set-up gives X " + Wording.count(ofX, "stone") + " and O " + (stones.size() - ofX)
                            + ", which does not tell whose turn it is. Add PL[B] for X, or PL[W] for O.");
        }
        return rules.sideAt(stones.size()) == Board.X ? Side.X : Side.O;
    }

    private static Map<Cell, Side> stonesOf(Position position) {
        Map<Cell, Side> stones = new HashMap<>();
        for (Cell cell : position.game().cells()) {
            position.stoneAt(cell).ifPresent(side -> stones.put(cell, side));
        }
        return stones;
    }

    private static SetUpBuilder builderOf(Game game, Map<Cell, Side> stones, Side toMove) {
        SetUpBuilder builder = game.setUp(toMove);
        stones.forEach((cell, side) -> builder.place(side, cell));
        return builder;
    }
}
