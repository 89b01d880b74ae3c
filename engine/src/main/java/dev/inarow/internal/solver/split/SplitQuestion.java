package dev.inarow.internal.solver.split;

import dev.inarow.internal.board.MoveSequence;
import java.io.Serializable;

/** Can the attacker win after these moves? In the prover's games, some may be passes. */
record SplitQuestion(int attacker, MoveSequence moves) implements Serializable {
    SplitQuestion after(int move) {
        return new SplitQuestion(attacker, moves.then(move));
    }
}
