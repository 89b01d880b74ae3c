package dev.inarow.internal.heuristic.gomoku;

import dev.inarow.internal.board.Option;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.pattern.PatternFeatures;
import dev.inarow.internal.heuristic.pattern.PatternNetwork;
import dev.inarow.internal.heuristic.pattern.PatternPosition;

/** The engine's entry point for five in a row, freestyle, exact, Caro or Renju, on a flat board of any size. */
public final class GomokuFeatures extends PatternFeatures {
    private static final int STONES_PER_TURN = 1;

    public GomokuFeatures() {
        super(STONES_PER_TURN, true);
    }

    public static boolean suits(Rules rules) {
        return isFlat(rules)
                && rules.geometry().lineLength() == GomokuPosition.LINE_LENGTH
                && rules.stonesPerTurn() == STONES_PER_TURN
                && rules.usesOnly(Option.EXACT, Option.CARO, Option.RENJU);
    }

    @Override
    public String name() {
        return "gomoku";
    }

    /** Forbidden moves change the strategy enough to repay a network of its own. */
    @Override
    public String bundledNetwork(Rules rules) {
        return rules.hasForbiddenMoves() ? "renju" : name();
    }

    @Override
    protected PatternPosition newPosition(Rules rules, PatternNetwork network) {
        return new GomokuPosition(rules, network);
    }
}
