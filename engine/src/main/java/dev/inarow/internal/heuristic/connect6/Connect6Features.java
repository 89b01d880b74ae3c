package dev.inarow.internal.heuristic.connect6;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.pattern.PatternFeatures;
import dev.inarow.internal.heuristic.pattern.PatternNetwork;
import dev.inarow.internal.heuristic.pattern.PatternPosition;

/** The engine's entry point for six in a row with two stones a turn, on a flat board of any size. */
public final class Connect6Features extends PatternFeatures {
    private static final int STONES_PER_TURN = 2;

    public Connect6Features() {
        super(STONES_PER_TURN, false);
    }

    public static boolean suits(Rules rules) {
        return isFlat(rules)
                && rules.geometry().lineLength() == Connect6Position.LINE_LENGTH
                && rules.stonesPerTurn() == STONES_PER_TURN
                && rules.usesOnly();
    }

    @Override
    public String name() {
        return "connect6";
    }

    @Override
    protected PatternPosition newPosition(Rules rules, PatternNetwork network) {
        return new Connect6Position(rules, network);
    }
}
