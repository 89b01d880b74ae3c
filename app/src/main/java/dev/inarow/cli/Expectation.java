package dev.inarow.cli;

import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import dev.inarow.report.Words;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Value;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The last word of a line under {@code --expect}: a status in either style, a value, or a score. */
record Expectation(
        String word,
        @Nullable Status status,
        @Nullable Value value,
        @Nullable Integer score) {
    private static final Pattern SCORE = Pattern.compile("([-+]?[0-9]{1,6})(\\.0+)?");
    private static final char TYPESET_MINUS = '\u2212';

    static Expectation of(String word) {
        for (Status status : Status.values()) {
            if (word.equalsIgnoreCase(Words.of(status)) || word.equalsIgnoreCase(Words.classic(status))) {
                return new Expectation(word, status, null, null);
            }
        }
        for (Value value : new Value[] {Value.WIN, Value.LOSS}) {
            if (word.equalsIgnoreCase(Words.of(value))) {
                return new Expectation(word, null, value, null);
            }
        }
        Matcher number = SCORE.matcher(word.replace(TYPESET_MINUS, '-'));
        if (number.matches()) {
            return new Expectation(word, null, null, Integer.valueOf(number.group(1)));
        }
        throw new InputException("The line ends in " + Wording.quote(word)
                + ", which is not a status (x, o, draw, pending, A, B), a value (win, draw, loss) or a score.");
    }

    ExitCode check(Status actual) {
        if (status == null) {
            throw new InputException("The line ends in " + Wording.quote(word)
                    + ", but the referee's answer is a status: x, o, draw, pending, A or B.");
        }
        return status == actual ? ExitCode.ANSWERED : ExitCode.CHECK_FAILED;
    }

    /** An answer cut short fails only if what it did prove is already against the expectation. */
    ExitCode check(Solution solution) {
        Value wanted = valueFor(solution.position().toMove());
        boolean possible = wanted.compareTo(solution.atLeast()) >= 0 && wanted.compareTo(solution.atMost()) <= 0;
        boolean wrongScore = score != null
                && (score < solution.scoreAtLeast().orElseThrow()
                        || score > solution.scoreAtMost().orElseThrow());
        return possible && !wrongScore ? ExitCode.answeredIf(solution.isComplete()) : ExitCode.CHECK_FAILED;
    }

    /** An agent's estimate neither meets the expectation nor fails it. */
    ExitCode check(Value proven, Side mover) {
        if (proven == Value.UNKNOWN) {
            return ExitCode.OUT_OF_BUDGET;
        }
        return proven == valueFor(mover) ? ExitCode.ANSWERED : ExitCode.CHECK_FAILED;
    }

    private Value valueFor(Side mover) {
        if (value != null) {
            return value;
        }
        if (score != null) {
            return score > 0 ? Value.WIN : score < 0 ? Value.LOSS : Value.DRAW;
        }
        if (status == Status.X_WINS || status == Status.O_WINS) {
            return (status == Status.X_WINS) == (mover == Side.X) ? Value.WIN : Value.LOSS;
        }
        return Value.DRAW;
    }
}
