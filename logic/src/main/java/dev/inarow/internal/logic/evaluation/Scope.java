package dev.inarow.internal.logic.evaluation;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.logic.syntax.Sort;
import dev.inarow.internal.logic.syntax.Term;
import dev.inarow.internal.logic.syntax.Vocabulary;
import dev.inarow.internal.notation.MoveReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the names mean inside one quantifier. It compiles positions, cells and lines, and notes each among its inputs. */
final class Scope {
    /** How many quantifiers enclose it. */
    final int depth;

    final Inputs inputs = new Inputs();

    /** The recursive predicate whose body this is, if any. */
    final @Nullable RecursivePredicate owner;

    private final Rules rules;
    private final @Nullable Scope outer;
    private final Map<String, CompiledPosition> positions = new HashMap<>();
    private final Map<String, Slot> slots = new HashMap<>();

    // The outermost scope makes these, and all inside it share them.
    private final Map<Integer, Slot> constants;
    private final Map<Integer, Cursor> cursorsByDepth;

    Scope(Rules rules, @Nullable RecursivePredicate owner) {
        this.rules = rules;
        this.owner = owner;
        depth = 0;
        outer = null;
        constants = new HashMap<>();
        cursorsByDepth = new HashMap<>();
    }

    private Scope(Scope outer) {
        this.outer = outer;
        rules = outer.rules;
        owner = outer.owner;
        depth = outer.depth + 1;
        constants = outer.constants;
        cursorsByDepth = outer.cursorsByDepth;
    }

    Scope nested() {
        return new Scope(this);
    }

    /** Returns the board for this quantifier's positions. Those of one depth never run at once, and so share it. */
    Cursor cursorForVariable() {
        return cursorsByDepth.computeIfAbsent(depth, same -> new Cursor(rules));
    }

    CompiledPosition bindPosition(String name, Cursor cursor) {
        CompiledPosition position = new CompiledPosition(cursor, depth);
        positions.put(name, position);
        return position;
    }

    Slot bindSlot(String name, Sort sort) {
        Slot slot = new Slot(sort, depth, Cursor.NO_MOVE);
        slots.put(name, slot);
        if (owner != null) {
            owner.slots.add(slot);
        }
        return slot;
    }

    /** Returns the innermost scope that binds a term, or else this one. */
    private Scope bindingOf(Term term) {
        for (Scope scope = this; scope != null && term.isBare(); scope = scope.outer) {
            if (scope.positions.containsKey(term.word()) || scope.slots.containsKey(term.word())) {
                return scope;
            }
        }
        return this;
    }

    @Nullable
    Slot slotOf(Term term) {
        return term.isBare() ? bindingOf(term).slots.get(term.word()) : null;
    }

    /** A move counts as a cell. What is nothing else counts as a number, and is refused if it is none. */
    Sort sortOf(Term term) {
        Slot slot = slotOf(term);
        if (slot != null) {
            return slot.sort == Sort.MOVE ? Sort.CELL : slot.sort;
        }
        String word = term.word();
        if (term.isBare() ? bindingOf(term).positions.containsKey(word) : word.equals("ResultingPosition")) {
            return Sort.POSITION;
        }
        if (word.equals("Content") || Atoms.CONTENTS.contains(word)) {
            return Sort.CONTENT;
        }
        return term.isBare() && Character.isLowerCase(word.charAt(0)) ? Sort.CELL : Sort.NUMBER;
    }

    CompiledPosition position(Term term) {
        CompiledPosition position = compilePosition(term);
        inputs.positions.add(position);
        return position;
    }

    private CompiledPosition compilePosition(Term term) {
        if (sortOf(term) != Sort.POSITION) {
            throw misplacedPosition(term);
        }
        if (term.isBare()) {
            return Objects.requireNonNull(bindingOf(term).positions.get(term.word()));
        }
        List<Term> arguments = term.arguments();
        CompiledPosition start = compilePosition(arguments.get(0));
        List<Slot> moves = new ArrayList<>();
        for (Term argument : arguments.subList(1, arguments.size())) {
            Slot move = compileCell(argument);
            if (move.sort == Sort.MOVE && move.playedIn.size() < 2) {
                Term written = new Term(term.word(), arguments.subList(0, moves.size() + 1), term.location());
                move.playedIn.putIfAbsent(start.then(moves), moves.isEmpty() ? arguments.get(0) : written);
            }
            moves.add(move);
        }
        return start.then(moves);
    }

    private InputException misplacedPosition(Term term) {
        return slotOf(term) == null || term.word().matches("[MCL].*")
                ? misplaced(term, "A position")
                : term.location()
                        .error("A position must come here, and " + term
                                + " is not one. A variable over positions begins with P.");
    }

    Slot cell(Term term) {
        Slot slot = compileCell(term);
        inputs.slots.add(slot);
        return slot;
    }

    private Slot compileCell(Term term) {
        if (sortOf(term) != Sort.CELL) {
            throw misplaced(term, "A move or a cell");
        }
        Slot variable = slotOf(term);
        try {
            return variable != null
                    ? variable
                    : constants.computeIfAbsent(
                            MoveReader.readCell(rules.grid(), term.word()), cell -> new Slot(Sort.CELL, 0, cell));
        } catch (InputException offTheBoard) {
            throw term.location().error(String.valueOf(offTheBoard.getMessage()));
        }
    }

    Slot line(Term term) {
        Slot line = variable(term, Sort.LINE);
        if (line == null) {
            throw misplaced(term, "A line");
        }
        return line;
    }

    /** Returns null unless the term is a variable or a parameter of this sort. */
    @Nullable
    Slot variable(Term term, Sort sort) {
        Slot slot = slotOf(term);
        if (slot == null || slot.sort != sort) {
            return null;
        }
        inputs.slots.add(slot);
        return slot;
    }

    static InputException misplaced(Term term, String wanted) {
        boolean lacksArguments = Vocabulary.knows(term.word())
                && term.isBare()
                && !Vocabulary.sampleOf(term.word()).equals(term.word());
        String use = lacksArguments ? " It is used as in " + Vocabulary.sampleOf(term.word()) + "." : "";
        return term.location().error(wanted + " must come here, and " + term + " is not one." + use);
    }
}
