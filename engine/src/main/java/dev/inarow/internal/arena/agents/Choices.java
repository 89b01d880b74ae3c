package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Choice;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.solve.Value;
import java.util.List;

/** Makes an agent's {@link Choice} from what its search found. */
public final class Choices {
    private Choices() {}

    public static Choice line(Position position, List<Integer> cells) {
        return Choice.ofLine(cells.stream().map(position.game().cells()::get).toList());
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
