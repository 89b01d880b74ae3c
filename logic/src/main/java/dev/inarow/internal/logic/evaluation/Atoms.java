package dev.inarow.internal.logic.evaluation;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.logic.syntax.Formula;
import dev.inarow.internal.logic.syntax.Formula.Relation;
import dev.inarow.internal.logic.syntax.Sort;
import dev.inarow.internal.logic.syntax.Term;
import dev.inarow.internal.logic.syntax.Vocabulary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Compiles predicates, comparisons and calls. Each is false if a position in it comes of an illegal move, but for "unequal". */
final class Atoms {
    private static final int UNDEFINED = Integer.MIN_VALUE;

    private static final Map<String, Predicate<Board>> POSITION_TESTS = Map.of(
            "CrossesWins", board -> board.status() == Board.X,
            "NoughtsWins", board -> board.status() == Board.O,
            "Draw", board -> board.status() == Board.DRAW,
            "Over", board -> board.status() != Board.PENDING,
            "Dead", Board::isDead,
            "CrossesToMove", board -> board.toMove() == Board.X,
            "NoughtsToMove", board -> board.toMove() == Board.O);

    /** In the order of the numbers that a board has for them. */
    static final List<String> CONTENTS = List.of("Empty", "X", "O");

    private final SolverOracle oracle;
    private final Memo memo;
    private final WorkMeter meter;
    private final LineIndex lines;
    private final long[] leftKey;
    private final long[] rightKey;
    private boolean metIllegalMove;

    Atoms(Rules rules, SolverOracle oracle, Memo memo, WorkMeter meter) {
        this.oracle = oracle;
        this.memo = memo;
        this.meter = meter;
        lines = new LineIndex(rules);
        leftKey = new long[PositionKey.wordsFor(rules.newBoard())];
        rightKey = leftKey.clone();
    }

    boolean metIllegalMove() {
        return metIllegalMove;
    }

    BooleanSupplier predicate(Term term, Scope scope) {
        Predicate<Board> test = POSITION_TESTS.get(term.word());
        if (test != null) {
            return about(scope.position(argument(term, 0, 1)), test);
        }
        if (term.word().equals("Legal")) {
            Slot move = scope.cell(argument(term, 1, 2));
            return about(scope.position(argument(term, 0, 2)), board -> Cursor.isLegal(board, move.value));
        }
        if (!term.word().endsWith("CanForceWin")) {
            throw Scope.misplaced(term, "A statement");
        }
        boolean bounded = term.arguments().size() > 1;
        CompiledPosition position = scope.position(argument(term, 0, bounded ? 2 : 1));
        int plies = bounded ? literal(argument(term, 1, 2)) : Integer.MAX_VALUE;
        int side = term.word().startsWith("Crosses") ? Board.X : Board.O;
        Inputs inputs = new Inputs();
        inputs.positions.add(position);
        return memo.remembering(about(position, board -> oracle.canForceWin(board, side, plies, meter.budget)), inputs);
    }

    private BooleanSupplier about(CompiledPosition position, Predicate<Board> test) {
        return () -> {
            Board board = boardOf(position);
            return board != null && test.test(board);
        };
    }

    private @Nullable Board boardOf(CompiledPosition position) {
        meter.countStep();
        Board board = position.board();
        metIllegalMove |= board == null;
        return board;
    }

    private static Term argument(Term call, int index, int count) {
        if (call.arguments().size() != count) {
            throw call.location()
                    .error(call.word() + " has the wrong number of arguments. It is used as in "
                            + Vocabulary.sampleOf(call.word()) + ".");
        }
        return call.arguments().get(index);
    }

    private static int literal(Term term) {
        if (!term.word().matches("[0-9]{1,9}")) {
            throw Scope.misplaced(term, "A number of up to nine digits");
        }
        return Integer.parseInt(term.word());
    }

    BooleanSupplier comparison(Formula.Comparison comparison, Scope scope) {
        Relation relation = comparison.relation();
        Term left = comparison.left();
        Term right = comparison.right();
        if (relation == Relation.UNEQUAL) {
            BooleanSupplier equal = comparison(new Formula.Comparison(left, Relation.EQUAL, right), scope);
            return () -> !equal.getAsBoolean();
        }
        if (relation == Relation.IN) {
            Slot cell = scope.cell(left);
            Slot line = scope.line(right);
            return () -> lines.contains(line.value, cell.value);
        }
        Sort sort = relation == Relation.EQUAL ? scope.sortOf(left) : Sort.NUMBER;
        if (sort == Sort.POSITION) {
            CompiledPosition first = scope.position(left);
            CompiledPosition second = scope.position(right);
            return () -> writeKey(first, leftKey)
                    && writeKey(second, rightKey)
                    && Arrays.equals(leftKey, rightKey)
                    && first.cursor.turnShift() == second.cursor.turnShift();
        }
        IntSupplier first = value(left, sort, scope);
        IntSupplier second = value(right, sort, scope);
        return () -> compare(first.getAsInt(), relation, second.getAsInt());
    }

    /** Returns what runs an action with the call's arguments in the predicate's parameters. */
    Predicate<BooleanSupplier> call(Term call, RecursivePredicate predicate, Scope scope) {
        List<CompiledPosition> positions = new ArrayList<>();
        List<IntSupplier> others = new ArrayList<>();
        for (Term argument : call.arguments()) {
            Sort sort = scope.sortOf(argument);
            if (sort == Sort.POSITION) {
                positions.add(scope.position(argument));
            } else {
                others.add(value(argument, sort, scope));
            }
        }
        return action -> {
            MoveSequence[] sequences = new MoveSequence[positions.size()];
            for (int index = 0; index < sequences.length; index++) {
                Board board = boardOf(positions.get(index));
                if (board == null) {
                    return false;
                }
                sequences[index] = board.sequence();
            }
            int[] values = new int[others.size()];
            Arrays.setAll(values, index -> others.get(index).getAsInt());
            return predicate.call(sequences, values, call.location(), action);
        };
    }

    private IntSupplier value(Term term, Sort sort, Scope scope) {
        Slot slot = sort == Sort.CELL
                ? scope.cell(term)
                : sort == Sort.LINE ? scope.line(term) : scope.variable(term, sort);
        if (slot != null) {
            return () -> slot.value;
        }
        return sort == Sort.CONTENT ? content(term, scope) : number(term, scope);
    }

    private static boolean compare(int left, Relation relation, int right) {
        return left != UNDEFINED
                && right != UNDEFINED
                && switch (relation) {
                    case EQUAL -> left == right;
                    case UNEQUAL -> left != right;
                    case LESS -> left < right;
                    case AT_MOST -> left <= right;
                    case GREATER -> left > right;
                    case AT_LEAST -> left >= right;
                    case IN -> throw new IllegalArgumentException("Membership is no order.");
                };
    }

    private boolean writeKey(CompiledPosition position, long[] key) {
        boolean exists = boardOf(position) != null;
        position.cursor.writeKey(key);
        return exists;
    }

    private IntSupplier content(Term term, Scope scope) {
        if (term.isBare() && CONTENTS.contains(term.word())) {
            int content = CONTENTS.indexOf(term.word());
            return () -> content;
        }
        if (!term.word().equals("Content")) {
            throw Scope.misplaced(term, "A cell's content (X, O or Empty)");
        }
        CompiledPosition position = scope.position(argument(term, 0, 2));
        Slot move = scope.cell(argument(term, 1, 2));
        return () -> {
            Board board = boardOf(position);
            return board == null || move.value < 0 ? UNDEFINED : lines.contentOf(board, move.value);
        };
    }

    private IntSupplier number(Term term, Scope scope) {
        if (!term.word().equals("Ply")) {
            int number = literal(term);
            return () -> number;
        }
        CompiledPosition position = scope.position(argument(term, 0, 1));
        return () -> {
            Board board = boardOf(position);
            return board == null ? UNDEFINED : board.stoneCount();
        };
    }
}
