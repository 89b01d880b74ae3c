package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.solve.Value;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Makes an agent's {@link Choice} from what its search found. */
public final class Choices {
    /** The highest estimate, since only a proof may claim certainty. */
    private static final double MAX_ESTIMATE = 0.999;

    private Choices() {}

    public static Choice line(Position position, List<Integer> cells) {
        return Choice.ofLine(cells.stream().map(position.game().cells()::get).toList());
    }

    /** Lists up to so many legal moves, the nearest first to the last move; or where there is none, to the middle. */
    static List<Cell> nearestToLastMove(Position position, int count) {
        Cell last = position.ply() > 0 ? position.moves().get(position.ply() - 1) : middleOf(position.game());
        int axes = position.game().shape().size();
        List<Cell> legal = position.legalMoves();
        // Each key is a squared distance and then a place in the list, so equally near moves keep their order.
        long[] keys = new long[legal.size()];
        for (int place = 0; place < keys.length; place++) {
            Cell move = legal.get(place);
            long squaredDistance = 0;
            for (int axis = 0; axis < axes; axis++) {
                long gap = (long) move.coordinate(axis) - last.coordinate(axis);
                squaredDistance += gap * gap;
            }
            keys[place] = squaredDistance * keys.length + place;
        }
        return Arrays.stream(keys)
                .sorted()
                .limit(count)
                .mapToObj(key -> legal.get((int) (key % keys.length)))
                .toList();
    }

    private static Cell middleOf(Game game) {
        int index = 0;
        int stride = 1;
        for (int extent : game.shape()) {
            index += extent / 2 * stride;
            stride *= extent;
        }
        return game.cells().get(index);
    }

    /** Puts a choice before the others, and drops any other of the same move and those beyond the count. */
    static List<Choice> withFirst(Choice first, List<Choice> others, int count) {
        return Stream.concat(
                        Stream.of(first),
                        others.stream().filter(other -> !other.move().equals(first.move())))
                .limit(count)
                .toList();
    }

    /** Keeps an expected score clear of 0 and 1. */
    static double belowCertainty(double score) {
        return Math.max(1 - MAX_ESTIMATE, Math.min(MAX_ESTIMATE, score));
    }

    static Value valueFor(int side, int result) {
        return result == Board.DRAW ? Value.DRAW : result == side ? Value.WIN : Value.LOSS;
    }

    /** Says that the agent would choose this move here every time. */
    public static Choice settled(Choice choice) {
        return choice.among(choice.line().subList(0, 1));
    }

    /** Drops the candidates, for an agent that passes on another's choice but might not have asked it. */
    static Choice unsettled(Choice choice) {
        if (choice.candidates().isEmpty()) {
            return choice;
        }
        Choice bare = Choice.ofLine(choice.line()).withEffort(choice.depth(), choice.nodes());
        if (choice.value() != Value.UNKNOWN) {
            return bare.withProven(choice.value(), choice.pliesAtMost().orElse(0));
        }
        return choice.estimate().isPresent()
                ? bare.withEstimate(choice.estimate().getAsDouble())
                : bare;
    }
}
