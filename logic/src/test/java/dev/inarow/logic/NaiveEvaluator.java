package dev.inarow.logic;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.internal.logic.syntax.Binder;
import dev.inarow.internal.logic.syntax.Formula;
import dev.inarow.internal.logic.syntax.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The meaning of a formula whose moves all have stated ranges, on immutable positions and with nothing remembered. */
final class NaiveEvaluator {
    private static final Object NO_MOVE = "no move";

    final Set<Position> reachable = new LinkedHashSet<>();

    private final Game game;
    private final Set<List<Object>> callsInProgress = new HashSet<>();

    NaiveEvaluator(Game game) {
        this.game = game;
        reach(game.start());
    }

    private void reach(Position position) {
        if (reachable.add(position)) {
            position.legalMoves().forEach(move -> reach(position.play(move)));
        }
    }

    boolean holds(Formula formula, Position given) {
        return holds(formula, Map.of("P", given, "P0", game.start()));
    }

    private boolean holds(Formula formula, Map<String, Object> names) {
        if (formula instanceof Formula.Truth truth) {
            return truth.value();
        }
        if (formula instanceof Formula.Not not) {
            return !holds(not.operand(), names);
        }
        if (formula instanceof Formula.Joined joined) {
            List<Formula> parts = joined.operands();
            return switch (joined.connective()) {
                case AND -> parts.stream().allMatch(part -> holds(part, names));
                case OR -> parts.stream().anyMatch(part -> holds(part, names));
                case IMPLIES -> !holds(parts.get(0), names) || holds(parts.get(1), names);
                case IFF -> holds(parts.get(0), names) == holds(parts.get(1), names);
            };
        }
        if (formula instanceof Formula.Quantified quantified) {
            Binder binder = quantified.binder();
            return binder.universal()
                    != rangeOf(binder, names).anyMatch(value -> {
                        Map<String, Object> inner = new HashMap<>(names);
                        inner.put(binder.name(), value);
                        return holds(quantified.body(), inner) != binder.universal();
                    });
        }
        if (formula instanceof Formula.Call call) {
            return holds(call, names);
        }
        if (formula instanceof Formula.Comparison comparison) {
            Object left = value(comparison.left(), names);
            Object right = value(comparison.right(), names);
            return switch (comparison.relation()) {
                case EQUAL -> left != null && left.equals(right);
                case UNEQUAL -> left == null || !left.equals(right);
                case IN -> ((List<?>) right).contains(left);
                case LESS -> left != null && right != null && (int) left < (int) right;
                default -> left != null && right != null && (int) left >= (int) right;
            };
        }
        return Boolean.TRUE.equals(value(((Formula.Predicate) formula).term(), names));
    }

    /** A call that comes back to itself is false, which gives the least fixed point. */
    private boolean holds(Formula.Call call, Map<String, Object> names) {
        Map<String, Object> parameters = new HashMap<>(Map.of("P0", game.start()));
        List<Object> key = new ArrayList<>(List.of(call.definition()));
        for (int index = 0; index < call.term().arguments().size(); index++) {
            Object argument = value(call.term().arguments().get(index), names);
            parameters.put(call.definition().parameters().get(index).word(), argument);
            key.add(argument);
        }
        if (key.get(1) == null || !callsInProgress.add(key)) {
            return false;
        }
        boolean holds = holds(call.definition().recursiveBody(), parameters);
        callsInProgress.remove(key);
        return holds;
    }

    private Stream<?> rangeOf(Binder binder, Map<String, Object> names) {
        Term range = binder.range();
        if (range != null && !range.isBare()) {
            return movesOf((Position) value(range.arguments().get(0), names));
        }
        return switch (range == null ? binder.name().substring(0, 1) : range.word()) {
            case "P" -> reachable.stream();
            case "C", "Cells" -> game.cells().stream();
            case "L", "Lines" -> game.lines().stream();
            default -> ((List<?>) names.get(range.word())).stream();
        };
    }

    private static Stream<?> movesOf(Position position) {
        return position == null
                ? Stream.empty()
                : position.isOver() ? Stream.of(NO_MOVE) : position.legalMoves().stream();
    }

    /** Null stands for what an illegal move leads to. */
    private Object value(Term term, Map<String, Object> names) {
        String word = term.word();
        if (term.isBare()) {
            return names.containsKey(word)
                    ? names.get(word)
                    : word.matches("[0-9]+")
                            ? (Object) Integer.valueOf(word)
                            : word.matches("[a-z].*") ? game.cell(word) : word;
        }
        List<Object> values = term.arguments().stream()
                .map(argument -> value(argument, names))
                .toList();
        Position position = (Position) values.get(0);
        if (position == null) {
            return null;
        }
        int plies = values.size() > 1 && values.get(1) instanceof Integer bound ? bound : 99;
        return switch (word) {
            case "CrossesWins" -> position.status() == Status.X_WINS;
            case "NoughtsWins" -> position.status() == Status.O_WINS;
            case "Draw" -> position.status() == Status.DRAW;
            case "Over" -> position.isOver();
            case "Dead" -> position.isDead();
            case "CrossesToMove" -> position.toMove() == Side.X;
            case "NoughtsToMove" -> position.toMove() == Side.O;
            case "Legal" -> values.get(1) instanceof Cell cell && position.isLegal(cell);
            case "CrossesCanForceWin" -> forces(position, Side.X, plies);
            case "NoughtsCanForceWin" -> forces(position, Side.O, plies);
            case "Ply" -> position.ply();
            case "Content" ->
                values.get(1) instanceof Cell cell
                        ? position.stoneAt(cell).map(Side::name).orElse("Empty")
                        : null;
            default -> play(position, values.subList(1, values.size()));
        };
    }

    private static Position play(Position position, List<Object> moves) {
        if (moves.isEmpty() || position.isOver()) {
            return position;
        }
        return moves.get(0) instanceof Cell cell && position.isLegal(cell)
                ? play(position.play(cell), moves.subList(1, moves.size()))
                : null;
    }

    private static boolean forces(Position position, Side side, int plies) {
        if (position.isOver() || plies == 0) {
            return position.status() == (side == Side.X ? Status.X_WINS : Status.O_WINS);
        }
        boolean chooses = position.toMove() == side;
        return chooses
                == position.legalMoves().stream()
                        .anyMatch(move -> forces(position.play(move), side, plies - 1) == chooses);
    }
}
