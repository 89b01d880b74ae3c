package dev.inarow.internal.logic.evaluation;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.logic.syntax.Formula;
import dev.inarow.internal.logic.syntax.Formula.Relation;
import dev.inarow.internal.logic.syntax.Term;
import dev.inarow.internal.logic.syntax.Vocabulary;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Compiles predicates and comparisons. Each is false if a position in it comes of an illegal move, but for "unequal". */
final class Atoms {
    private static final int UNDEFINED = Integer.MIN_VALUE;

    private static final Map<String, Predicate<Board>> OF_A_POSITION = Map.of(
            "CrossesWins", board -> board.status() == Board.X,
            "NoughtsWins", board -> board.status() == Board.O,
            "Draw", board -> board.status() == Board.DRAW,
            "Over", board -> board.status() != Board.PENDING,
            "Dead", Board::isDead,
            "CrossesToMove", board -> board.toMove() == Board.X,
            "NoughtsToMove", board -> board.toMove() == Board.O);

    private static final List<String> CONTENTS = List.of("Empty", "X", "O");

    private final SolverOracle oracle;
    private final Memo memo;
    private final BudgetMeter meter;
    private boolean metIllegalMove;

    Atoms(SolverOracle oracle, Memo memo, BudgetMeter meter) {
        this.oracle = oracle;
        this.memo = memo;
        this.meter = meter;
    }

    boolean metIllegalMove() {
        return metIllegalMove;
    }

    BooleanSupplier predicate(Term term, Scope scope) {
        Predicate<Board> test = OF_A_POSITION.get(term.word());
        if (test != null) {
            return about(scope.position(argument(term, 0, 1)), test);
        }
        if (term.word().equals("Legal")) {
            Slot move = scope.move(argument(term, 1, 2));
            return about(scope.position(argument(term, 0, 2)), board -> move.cell >= 0 && board.isLegal(move.cell));
        }
        if (!term.word().endsWith("CanForceWin")) {
            throw Scope.misplaced(term, "A statement");
        }
        boolean bounded = term.arguments().size() > 1;
        CompiledPosition route = scope.position(argument(term, 0, bounded ? 2 : 1));
        int plies = bounded ? literal(argument(term, 1, 2)) : Integer.MAX_VALUE;
        int side = term.word().startsWith("Crosses") ? Board.X : Board.O;
        Inputs inputs = new Inputs();
        inputs.positions.add(route);
        return memo.remembering(about(route, board -> oracle.canForceWin(board, side, plies, meter)), inputs);
    }

    private BooleanSupplier about(CompiledPosition route, Predicate<Board> test) {
        return () -> {
            Board board = boardOf(route);
            return board != null && test.test(board);
        };
    }

    private @Nullable Board boardOf(CompiledPosition route) {
        Board board = route.board();
        metIllegalMove |= board == null;
        return board;
    }

    private static Term argument(Term call, int index, int count) {
        if (call.arguments().size() != count) {
            throw call.spot()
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
        if (relation == Relation.EQUAL && scope.isPosition(left)) {
            return samePosition(scope.position(left), scope.position(right));
        }
        if (relation == Relation.EQUAL && scope.isMove(left)) {
            Slot first = scope.move(left);
            Slot second = scope.move(right);
            return () -> first.cell == second.cell;
        }
        boolean contents =
                relation == Relation.EQUAL && (left.word().equals("Content") || CONTENTS.contains(left.word()));
        IntSupplier first = contents ? content(left, scope) : number(left, scope);
        IntSupplier second = contents ? content(right, scope) : number(right, scope);
        return () -> compare(first.getAsInt(), relation, second.getAsInt());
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
                };
    }

    private BooleanSupplier samePosition(CompiledPosition left, CompiledPosition right) {
        long[] first = new long[PositionKey.wordsFor(left.cursor.board)];
        long[] second = first.clone();
        return () -> writeKey(left, first) && writeKey(right, second) && Arrays.equals(first, second);
    }

    private boolean writeKey(CompiledPosition route, long[] key) {
        boolean exists = boardOf(route) != null;
        route.cursor.writeKey(key);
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
        CompiledPosition route = scope.position(argument(term, 0, 2));
        Slot move = scope.move(argument(term, 1, 2));
        return () -> {
            Board board = boardOf(route);
            return board == null || move.cell < 0 ? UNDEFINED : board.stoneAt(move.cell);
        };
    }

    private IntSupplier number(Term term, Scope scope) {
        if (!term.word().equals("Ply")) {
            int number = literal(term);
            return () -> number;
        }
        CompiledPosition route = scope.position(argument(term, 0, 1));
        return () -> {
            Board board = boardOf(route);
            return board == null ? UNDEFINED : board.ply();
        };
    }
}
