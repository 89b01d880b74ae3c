package dev.inarow.internal.logic.evaluation;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.logic.syntax.Printer;
import dev.inarow.internal.logic.syntax.Term;
import dev.inarow.internal.logic.syntax.Vocabulary;
import dev.inarow.internal.notation.MoveReader;
import java.util.HashMap;
import java.util.Map;

/** What the names mean inside one quantifier. It compiles positions and moves, and notes each among its inputs. */
final class Scope {
    final int depth;
    final Map<String, CompiledPosition> positions;
    final Map<String, Slot> moves;
    final Inputs inputs = new Inputs();

    private final Rules rules;
    private final Map<Integer, Slot> constants;

    Scope(Rules rules, Cursor given) {
        this(
                rules,
                0,
                Map.of("P", new CompiledPosition(given, 0), "P0", new CompiledPosition(new Cursor(rules), 0)),
                Map.of(),
                new HashMap<>());
    }

    private Scope(
            Rules rules,
            int depth,
            Map<String, CompiledPosition> positions,
            Map<String, Slot> moves,
            Map<Integer, Slot> constants) {
        this.rules = rules;
        this.depth = depth;
        this.positions = new HashMap<>(positions);
        this.moves = new HashMap<>(moves);
        this.constants = constants;
    }

    Scope nested() {
        return new Scope(rules, depth + 1, positions, moves, constants);
    }

    boolean isPosition(Term term) {
        return term.isBare() ? positions.containsKey(term.word()) : term.word().equals("ResultingPosition");
    }

    boolean isMove(Term term) {
        return term.isBare()
                && (moves.containsKey(term.word())
                        || Character.isLowerCase(term.word().charAt(0)));
    }

    CompiledPosition position(Term term) {
        CompiledPosition route = route(term);
        inputs.positions.add(route);
        return route;
    }

    private CompiledPosition route(Term term) {
        CompiledPosition route = term.isBare() ? positions.get(term.word()) : null;
        if (route != null) {
            return route;
        }
        if (!isPosition(term)) {
            throw misplaced(term, "A position");
        }
        route = route(term.arguments().get(0));
        for (int index = 1; index < term.arguments().size(); index++) {
            Slot move = slot(term.arguments().get(index));
            move.playedIn.putIfAbsent(
                    route,
                    index == 1
                            ? term.arguments().get(0)
                            : new Term(term.word(), term.arguments().subList(0, index), term.spot()));
            route = route.then(move);
        }
        return route;
    }

    Slot move(Term term) {
        Slot slot = slot(term);
        inputs.moves.add(slot);
        return slot;
    }

    private Slot slot(Term term) {
        if (!isMove(term)) {
            throw misplaced(term, "A move or a cell");
        }
        Slot variable = moves.get(term.word());
        try {
            return variable != null
                    ? variable
                    : constants.computeIfAbsent(
                            MoveReader.readCell(rules.grid(), term.word()), cell -> new Slot(0, cell));
        } catch (InputException offTheBoard) {
            throw term.spot().error(String.valueOf(offTheBoard.getMessage()));
        }
    }

    static InputException misplaced(Term term, String wanted) {
        String use = Vocabulary.knows(term.word())
                        && term.isBare()
                        && !Vocabulary.sampleOf(term.word()).equals(term.word())
                ? " It is used as in " + Vocabulary.sampleOf(term.word()) + "."
                : "";
        return term.spot().error(wanted + " must come here, and " + Printer.UNICODE.print(term) + " is not one." + use);
    }
}
