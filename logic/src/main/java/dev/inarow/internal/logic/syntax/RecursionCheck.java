package dev.inarow.internal.logic.syntax;

import dev.inarow.input.InputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds the recursive definitions of a text, and refuses those that might not end. One parameter must be a position
 * that every call in a cycle passes on, and on every way round the cycle at least one call must play a move in it.
 */
final class RecursionCheck {
    /** A use of a definition of the same cycle. {@code hidden} are the variables that quantifiers bind around it. */
    private record RecursiveCall(Definition caller, Formula.Call call, List<String> hidden) {
        /** Counts the moves that it plays in the caller's parameter with this index; -1 if it passes something else. */
        int movesPlayed(int parameter) {
            if (parameter >= caller.parameters.size()
                    || parameter >= call.term().arguments().size()) {
                return -1;
            }
            int moves = 0;
            Term position = call.term().arguments().get(parameter);
            for (;
                    position.word().equals("ResultingPosition") && !position.isBare();
                    position = position.arguments().get(0)) {
                moves += position.arguments().size() - 1;
            }
            String name = caller.parameters.get(parameter).word();
            return position.word().equals(name) && !hidden.contains(name) ? moves : -1;
        }
    }

    private final Set<Definition> cycle;
    private final List<RecursiveCall> calls = new ArrayList<>();
    private boolean monotone = true;

    private RecursionCheck(Set<Definition> cycle) {
        this.cycle = cycle;
    }

    static void run(List<Definition> definitions, SizeLimit wholeText) {
        List<Set<Definition>> cycles = Cycles.in(definitions, definition -> definition.uses);
        cycles.forEach(cycle -> cycle.forEach(member -> member.cycle = cycle));
        for (Set<Definition> cycle : cycles) {
            try {
                new RecursionCheck(cycle).check(wholeText.forOneFormula());
            } catch (InputException refusal) {
                cycle.forEach(member -> member.error = member.error != null ? member.error : refusal);
            }
        }
    }

    private void check(SizeLimit limit) {
        Map<Definition, Formula> bodies = new LinkedHashMap<>();
        for (Definition member : cycle) {
            if (member.parameters.isEmpty()) {
                throw doesNotDescend(member.location, member);
            }
            Formula body = Expansion.ofRecursive(member, limit);
            bodies.put(member, body);
            findCalls(member, body, true, true, new ArrayList<>());
        }
        int parameters = cycle.iterator().next().parameters.size();
        if (IntStream.range(0, parameters).noneMatch(this::descendsIn)) {
            RecursiveCall culprit = calls.stream()
                    .min(Comparator.comparingInt(call -> call.movesPlayed(0)))
                    .orElseThrow();
            throw doesNotDescend(
                    culprit.call().term().location(), culprit.call().definition());
        }
        bodies.forEach((member, body) -> member.setRecursion(body, monotone));
    }

    private static InputException doesNotDescend(SourceLocation location, Definition definition) {
        return location.error(
                definition.name + " depends on itself, but the recursion does not descend, so it might never"
                        + " end. It must take a position, and play a move in it, as in 'Win(P) := ... Win(ResultingPosition(P, M))'.");
    }

    private boolean descendsIn(int parameter) {
        Map<Definition, List<Definition>> withoutMove = new HashMap<>();
        for (RecursiveCall call : calls) {
            int moves = call.movesPlayed(parameter);
            if (moves < 0) {
                return false;
            }
            if (moves == 0) {
                withoutMove
                        .computeIfAbsent(call.caller(), caller -> new ArrayList<>())
                        .add(call.call().definition());
            }
        }
        return Cycles.in(List.copyOf(cycle), member -> withoutMove.getOrDefault(member, List.of()))
                .isEmpty();
    }

    /** {@code positive} says that the negations around are even in number, and {@code signed} that no "iff" is. */
    private void findCalls(Definition caller, Formula formula, boolean positive, boolean signed, List<Binder> around) {
        if (formula instanceof Formula.Not not) {
            findCalls(caller, not.operand(), !positive, signed, around);
        } else if (formula instanceof Formula.Quantified quantified) {
            around.add(quantified.binder());
            findCalls(caller, quantified.body(), positive, signed, around);
            around.remove(around.size() - 1);
        } else if (formula instanceof Formula.Joined joined) {
            for (int index = 0; index < joined.operands().size(); index++) {
                boolean premise = joined.connective() == Formula.Connective.IMPLIES && index == 0;
                findCalls(
                        caller,
                        joined.operands().get(index),
                        positive != premise,
                        signed && joined.connective() != Formula.Connective.IFF,
                        around);
            }
        } else if (formula instanceof Formula.Call call && cycle.contains(call.definition())) {
            if (around.stream().anyMatch(binder -> binder.sort() == Sort.POSITION)) {
                throw call.term()
                        .location()
                        .error(
                                "A recursion must descend by moves, and cannot stand under a quantifier over positions.");
            }
            monotone &= positive && signed;
            calls.add(new RecursiveCall(
                    caller, call, around.stream().map(Binder::name).toList()));
        }
    }
}
