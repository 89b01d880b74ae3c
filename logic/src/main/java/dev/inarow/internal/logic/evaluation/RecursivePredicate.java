package dev.inarow.internal.logic.evaluation;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.logic.syntax.Definition;
import dev.inarow.internal.logic.syntax.SourceLocation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * A recursive definition, compiled once for the sorts of its arguments. Its body reads the parameters from cursors and
 * slots, so a call sets those and puts everything back afterwards.
 *
 * <p>Each call plays a move, except at a finished game, whose one move changes nothing. There a call can come back to
 * itself with the same arguments. It is then taken as false, which gives the least fixed point.
 */
final class RecursivePredicate {
    /** A call's arguments, to know it again by. */
    private record Arguments(List<MoveSequence> positions, List<Integer> values) {}

    /** The calls in progress, of all the predicates of one evaluation. */
    static final class CallStack {
        /** Java's stack of 1 MB holds about twice as many frames of this size. */
        private static final int MAX_FRAMES = 6000;

        private int frames;

        /** How many calls are in progress that have a finished game among their arguments. */
        private int callsAtFinishedGames;

        private boolean metCircularCall;

        boolean metCircularCall() {
            return metCircularCall;
        }
    }

    private static final int FRAMES_OF_A_CALL = 6;

    /** One for each parameter that is a position. */
    final List<Cursor> cursors = new ArrayList<>();

    /** The other parameters, and then the variables of the body. */
    final List<Slot> slots = new ArrayList<>();

    private final Definition definition;
    private final CallStack stack;
    private final Memo memo;
    private final Set<Arguments> activeAtFinishedGames = new HashSet<>();
    private CompiledFormula body = new CompiledFormula.Test(() -> false);
    private BooleanSupplier rememberedBody = body::holds;
    private int frames;

    RecursivePredicate(Definition definition, CallStack stack, Memo memo) {
        this.definition = definition;
        this.stack = stack;
        this.memo = memo;
    }

    /** The body is compiled after this object is made, since it calls it. */
    void setBody(CompiledFormula compiled, Inputs parameters) {
        body = compiled;
        rememberedBody = memo.remembering(compiled::holds, parameters);
        frames = FRAMES_OF_A_CALL + framesOf(compiled);
    }

    /** Returns the most frames of Java's stack that evaluating or explaining a formula takes, up to any call in it. */
    private static int framesOf(CompiledFormula formula) {
        if (formula instanceof CompiledFormula.Quantifier quantifier) {
            return 8 + framesOf(quantifier.body());
        }
        if (formula instanceof CompiledFormula.Junction junction) {
            return 1
                    + junction.operands().stream()
                            .mapToInt(RecursivePredicate::framesOf)
                            .max()
                            .orElse(0);
        }
        if (formula instanceof CompiledFormula.Iff iff) {
            return 1 + Math.max(framesOf(iff.left()), framesOf(iff.right()));
        }
        return formula instanceof CompiledFormula.Not not ? 1 + framesOf(not.operand()) : 0;
    }

    CompiledFormula body() {
        return body;
    }

    BooleanSupplier rememberedBody() {
        return rememberedBody;
    }

    /**
     * Runs {@code action} with the parameters set to these positions and values. Returns false without running it if the
     * same call is in progress already.
     */
    boolean call(MoveSequence[] positions, int[] values, SourceLocation location, BooleanSupplier action) {
        stack.frames += frames;
        if (stack.frames > CallStack.MAX_FRAMES) {
            throw new LimitReached(EvaluationResult.Limit.RECURSION_DEPTH);
        }
        int[] saved = new int[slots.size()];
        for (int index = 0; index < saved.length; index++) {
            saved[index] = slots.get(index).value;
            slots.get(index).value = index < values.length ? values[index] : saved[index];
        }
        MoveSequence[] bases = new MoveSequence[positions.length];
        boolean finished = false;
        for (int index = 0; index < bases.length; index++) {
            Cursor cursor = cursors.get(index);
            bases[index] = cursor.base();
            cursor.setBase(positions[index]);
            finished |= cursor.board.status() != Board.PENDING;
        }
        boolean result = finished ? runAtFinishedGame(positions, values, location, action) : action.getAsBoolean();
        for (int index = 0; index < bases.length; index++) {
            cursors.get(index).setBase(bases[index]);
        }
        for (int index = 0; index < saved.length; index++) {
            slots.get(index).value = saved[index];
        }
        stack.frames -= frames;
        return result;
    }

    private boolean runAtFinishedGame(
            MoveSequence[] positions, int[] values, SourceLocation location, BooleanSupplier action) {
        Arguments arguments =
                new Arguments(List.of(positions), Arrays.stream(values).boxed().toList());
        if (!activeAtFinishedGames.add(arguments)) {
            if (!definition.isMonotone()) {
                throw location.error(
                        "At a finished game no move descends, so this depends on its own negation and has no"
                                + " value. Settle that case first, as in 'not Over(P) and ...'.");
            }
            stack.metCircularCall = true;
            memo.assumptions++;
            return false;
        }
        long assumptions = memo.assumptions;
        stack.callsAtFinishedGames++;
        boolean result = action.getAsBoolean();
        activeAtFinishedGames.remove(arguments);
        // Once the outermost of these calls has returned, its value rests on no assumption.
        if (--stack.callsAtFinishedGames == 0) {
            memo.assumptions = assumptions;
        }
        return result;
    }
}
