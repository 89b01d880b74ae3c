package dev.inarow.internal.logic.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes out a statement's ellipses, or refuses one that has no reading or several. An ellipsis may stand among
 * quantifiers ({@link QuantifierPattern}), between the terms of a series ({@link Series}), or among arguments, where it
 * is the moves in scope or the position after them.
 */
final class Ellipses {
    private static final String PLAY = "ResultingPosition";

    private final SizeLimit limit;
    private final SourceLocation location;
    private final List<Term> parameters;

    /** The quantifiers around the part that is being written out, outermost first. */
    private final List<Binder> bound = new ArrayList<>();

    /** The names that have been used as terms so far. */
    private final Set<String> used = new HashSet<>();

    /** The variables over cells that an ellipsis for moves has passed over. */
    private final Set<Term> skippedCells = new LinkedHashSet<>();

    /** For each predicate, the latest quantifiers that stood just before it. */
    private final Map<String, List<Binder>> latestPrefixes = new HashMap<>();

    /** {@code parameters} are those of the definition whose body is written out, if it is one. */
    Ellipses(SizeLimit limit, SourceLocation location, List<Term> parameters) {
        this.limit = limit;
        this.location = location;
        this.parameters = parameters;
    }

    Formula fill(Formula formula) {
        Formula filled = formula(formula, List.of(), 0);
        for (Term cell : skippedCells) {
            if (!used.contains(cell.word())) {
                throw cell.location()
                        .error(cell.word()
                                + " ranges over cells, so the ellipsis does not play it. Begin a move's name with M.");
            }
        }
        return filled;
    }

    /** Writes out a definition's parameters, as in {@code Wins(P, M1, ..., M5)}. */
    List<Term> fillParameters() {
        return arguments(parameters, false, true);
    }

    private Formula formula(Formula formula, List<Binder> model, int depth) {
        limit.count(depth, location);
        if (formula instanceof Formula.Quantified) {
            int outer = bound.size();
            for (Binder binder : prefixOf(formula, model)) {
                limit.count(depth + bound.size() - outer, location);
                Term range = binder.range();
                bound.add(new Binder(binder.universal(), binder.variable(), range == null ? null : term(range, 0)));
            }
            List<Binder> prefix = List.copyOf(bound.subList(outer, bound.size()));
            Formula matrix = formula(Binder.matrixOf(formula), List.of(), depth + prefix.size());
            bound.subList(outer, bound.size()).clear();
            return Binder.quantify(prefix, matrix);
        }
        if (formula instanceof Formula.Not not) {
            return new Formula.Not(formula(not.operand(), model, depth + 1));
        }
        if (formula instanceof Formula.Joined joined) {
            return joined(joined, model, depth);
        }
        if (formula instanceof Formula.Comparison comparison) {
            return new Formula.Comparison(
                    term(comparison.left(), 0), comparison.relation(), term(comparison.right(), 0));
        }
        if (formula instanceof Formula.Predicate predicate) {
            if (predicate.term().isEllipsis()) {
                throw predicate
                        .term()
                        .location()
                        .error("The ellipsis has no reading here. It needs a first and a last term, with the same"
                                + " connective on both sides, as in 'A or ... or B' or 'A and ... and B'.");
            }
            return new Formula.Predicate(term(predicate.term(), 0));
        }
        return formula;
    }

    /**
     * Outside a series, the model is an earlier and shorter term about the same predicate. So the second term alternates
     * in {@code exists M1 forall M2 exists M3 Wins(...) or exists M1 ... exists M5 Wins(...)}.
     */
    private List<Binder> prefixOf(Formula quantified, List<Binder> seriesModel) {
        List<Binder> written = Binder.prefixOf(quantified);
        String subject = openingOf(Binder.matrixOf(quantified));
        List<Binder> earlier = latestPrefixes.getOrDefault(subject, List.of());
        String last = written.get(written.size() - 1).name();
        boolean longer = earlier.stream().noneMatch(binder -> binder.name().equals(last));
        List<Binder> filled = QuantifierPattern.fill(written, seriesModel.isEmpty() && longer ? earlier : seriesModel);
        latestPrefixes.put(
                subject,
                QuantifierPattern.runOf(filled, filled.get(filled.size() - 1).sort()));
        return filled;
    }

    /** Returns the name of the predicate that a formula opens with, or nothing. */
    private static String openingOf(Formula formula) {
        Formula part = formula;
        while (part instanceof Formula.Not || part instanceof Formula.Joined) {
            part = part instanceof Formula.Not not
                    ? not.operand()
                    : ((Formula.Joined) part).operands().get(0);
        }
        return part instanceof Formula.Predicate predicate ? predicate.term().word() : "";
    }

    private Formula joined(Formula.Joined joined, List<Binder> outerModel, int depth) {
        List<Formula> operands = joined.operands();
        boolean associative =
                joined.connective() == Formula.Connective.AND || joined.connective() == Formula.Connective.OR;
        IntPredicate isGap = index -> associative
                && index > 0
                && index < operands.size() - 1
                && ellipsisOf(operands.get(index)) != null
                && ellipsisOf(operands.get(index + 1)) == null;
        List<Formula> written = new ArrayList<>();
        for (int index = 0; index < operands.size(); index++) {
            // Each end of a series lends the other its pattern of quantifiers.
            List<Binder> model = isGap.test(index - 1)
                    ? modelOf(written.get(index - 2))
                    : isGap.test(index + 1) ? modelOf(operands.get(index + 2)) : outerModel;
            written.add(isGap.test(index) ? operands.get(index) : formula(operands.get(index), model, depth + 1));
        }
        List<Formula> filled = new ArrayList<>();
        for (int index = 0; index < written.size(); index++) {
            Term ellipsis = ellipsisOf(written.get(index));
            if (ellipsis == null) {
                filled.add(written.get(index));
                continue;
            }
            List<Formula> after = written.subList(index + 1, written.size());
            List<Formula> gap = new SeriesFiller(ellipsis.location(), limit).gapBetween(filled, after);
            if (gap == null) {
                throw ellipsis.location()
                        .error("The ellipsis has no single reading: no one series leads from "
                                + SeriesFiller.quote(filled.get(filled.size() - 1)) + " to "
                                + SeriesFiller.quote(after.get(0))
                                + ". The ends may differ in their number of moves, in a number or an index, or in a"
                                + " cell's row or column.");
            }
            filled.addAll(gap);
        }
        return new Formula.Joined(joined.connective(), filled);
    }

    private static @Nullable Term ellipsisOf(Formula formula) {
        return formula instanceof Formula.Predicate predicate
                        && predicate.term().isEllipsis()
                ? predicate.term()
                : null;
    }

    /** Returns the first numbered quantifiers of a term, as far as they are written out. */
    private static List<Binder> modelOf(Formula term) {
        Deque<Formula> parts = new ArrayDeque<>(List.of(term));
        while (!parts.isEmpty()) {
            Formula part = parts.remove();
            List<Binder> model = new ArrayList<>(QuantifierPattern.written(Binder.prefixOf(part)));
            model.removeIf(binder -> IndexedName.of(binder.name()) == null);
            if (!model.isEmpty()) {
                return model;
            }
            Formula matrix = Binder.matrixOf(part);
            if (matrix instanceof Formula.Not not) {
                parts.add(not.operand());
            } else if (matrix instanceof Formula.Joined joined) {
                parts.addAll(joined.operands());
            }
        }
        return List.of();
    }

    private Term term(Term term, int depth) {
        limit.count(depth, location);
        used.add(term.word());
        List<Term> arguments = new ArrayList<>();
        for (Term argument : term.arguments()) {
            arguments.add(argument.isEllipsis() ? argument : term(argument, depth + 1));
        }
        boolean plays = term.word().equals(PLAY);
        if (!arguments.isEmpty() && arguments.get(0).isEllipsis()) {
            Term ellipsis = arguments.get(0);
            if (!plays) {
                List<Term> play = new ArrayList<>(List.of(startOfPlay(ellipsis)));
                play.addAll(movesInScope(ellipsis));
                arguments.set(0, new Term(PLAY, play, ellipsis.location()));
            } else {
                arguments.add(0, startOfPlay(ellipsis));
            }
        }
        return new Term(term.word(), arguments(arguments, plays, false), term.location());
    }

    /** {@code newNames} says that the list introduces its names, so that they need not be in scope. */
    private List<Term> arguments(List<Term> written, boolean plays, boolean newNames) {
        List<Term> filled = new ArrayList<>();
        for (int index = 0; index < written.size(); index++) {
            Term argument = written.get(index);
            if (!argument.isEllipsis()) {
                filled.add(argument);
                continue;
            }
            Term last = index + 1 < written.size() ? written.get(index + 1) : null;
            List<Term> before = filled.subList(Math.max(0, filled.size() - 2), filled.size());
            List<Term> byNumber = last == null ? null : numberedBetween(before, last, argument, newNames);
            List<Term> byScope = newNames ? null : movesBetween(before, last, argument, plays);
            if (byNumber != null && byScope != null && !byNumber.toString().equals(byScope.toString())) {
                throw argument.location()
                        .error("The ellipsis has two readings: " + byNumber + " by their numbers, or " + byScope
                                + " in the order of their quantifiers. Write them out.");
            }
            List<Term> gap = byNumber != null ? byNumber : byScope;
            if (gap == null) {
                throw argument.location()
                        .error("The ellipsis has no reading: it needs moves in scope, or numbered names on both sides,"
                                + " as in 'ResultingPosition(P, M1, ..., M5)'.");
            }
            filled.addAll(gap);
        }
        return filled;
    }

    private @Nullable List<Term> numberedBetween(List<Term> before, Term last, Term ellipsis, boolean newNames) {
        List<Formula> gap = new SeriesFiller(ellipsis.location(), limit)
                .gapBetween(
                        before.stream().<Formula>map(Formula.Predicate::new).toList(),
                        List.of(new Formula.Predicate(last)));
        if (gap == null) {
            return null;
        }
        List<Term> terms =
                gap.stream().map(term -> ((Formula.Predicate) term).term()).toList();
        Set<String> names = new HashSet<>();
        parameters.forEach(parameter -> names.add(parameter.word()));
        bound.forEach(binder -> names.add(binder.name()));
        boolean cells = last.isCell() && !names.contains(last.word());
        terms.forEach(term -> used.add(term.word()));
        return newNames || cells || terms.stream().allMatch(term -> names.contains(term.word())) ? terms : null;
    }

    /** Returns the moves in scope that lie between the neighbours of an ellipsis, or null if they are not in order. */
    private @Nullable List<Term> movesBetween(List<Term> before, @Nullable Term last, Term ellipsis, boolean plays) {
        List<String> moves = lineOfPlay().stream().map(Binder::name).toList();
        int from = moves.indexOf(before.get(before.size() - 1).toString());
        int earlier = before.size() > 1 ? moves.indexOf(before.get(0).toString()) : -1;
        int to = last == null ? -1 : moves.indexOf(last.toString());
        int stride = earlier >= 0 && from > earlier ? from - earlier : 1;
        // An open end runs to the first or the last move, which only a line of play has.
        if (moves.isEmpty()
                || (!plays && (from < 0 || to < 0))
                || (from < 0 && to < 0 && last != null && before.size() > 1)) {
            return null;
        }
        if (to >= 0 && (to <= from || (to - from) % stride != 0)) {
            return null;
        }
        List<Term> all = movesInScope(ellipsis);
        List<Term> gap = new ArrayList<>();
        for (int index = from + stride; index < (to < 0 ? all.size() : to); index += stride) {
            gap.add(all.get(index));
        }
        return from >= 0 && to < 0 && last != null ? null : gap;
    }

    private List<Term> movesInScope(Term ellipsis) {
        List<Term> moves = new ArrayList<>();
        for (Binder move : lineOfPlay()) {
            limit.count(0, location);
            moves.add(ellipsis.renamed(move.name()));
        }
        bound.stream()
                .filter(binder -> binder.sort() == Sort.CELL && binder.range() == null)
                .forEach(cell -> skippedCells.add(cell.variable()));
        if (moves.isEmpty()) {
            throw ellipsis.location()
                    .error(
                            "The ellipsis has no reading: it stands for the moves in scope, and no quantifier binds one here.");
        }
        return moves;
    }

    /** Returns the moves in scope, in order. A name that is bound again takes up the line at that move. */
    private List<Binder> lineOfPlay() {
        List<Binder> moves = new ArrayList<>();
        parameters.stream()
                .filter(name -> name.word().startsWith("M"))
                .forEach(name -> moves.add(new Binder(false, name, null)));
        List<String> names = new ArrayList<>(moves.stream().map(Binder::name).toList());
        for (Binder binder : bound) {
            int earlier = names.indexOf(binder.name());
            if (earlier >= 0) {
                moves.subList(earlier, moves.size()).clear();
                names.subList(earlier, names.size()).clear();
            }
            if (binder.sort() == Sort.MOVE) {
                moves.add(binder);
                names.add(binder.name());
            }
        }
        return moves;
    }

    /** Returns where the moves in scope are played from: the first one's range, the one position in scope, or P. */
    private Term startOfPlay(Term ellipsis) {
        Term range = lineOfPlay().stream()
                .limit(1)
                .map(Binder::range)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        if (range != null) {
            return range.arguments().get(0);
        }
        Set<String> starts = new LinkedHashSet<>();
        parameters.stream()
                .map(Term::word)
                .filter(name -> name.matches("[Pp].*"))
                .forEach(starts::add);
        bound.stream().filter(binder -> binder.sort() == Sort.POSITION).forEach(binder -> starts.add(binder.name()));
        if (starts.isEmpty()) {
            // A parameter with any other name might be a position too.
            starts.add("P");
            parameters.stream()
                    .map(Term::word)
                    .filter(name -> !name.matches("[MCL].*"))
                    .forEach(starts::add);
        }
        if (starts.size() > 1) {
            throw ellipsis.location()
                    .error("The ellipsis has " + (starts.size() == 2 ? "two" : "several") + " readings: "
                            + starts.stream()
                                    .map(start -> PLAY + "(" + start + ", ...)")
                                    .collect(Collectors.joining(", or "))
                            + ". Write the one that is meant.");
        }
        return ellipsis.renamed(starts.iterator().next());
    }
}
