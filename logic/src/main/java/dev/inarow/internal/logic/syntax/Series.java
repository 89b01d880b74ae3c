package dev.inarow.internal.logic.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The formulas that lie evenly between two that differ only in numbers: in the length of a list of quantifiers, moves or
 * operands, in an index or a number, or in a cell's column. Between {@code Ply(P) = 1} and {@code Ply(P) = 5} there are
 * four steps. Each difference is interpolated, so the number of steps is their greatest common divisor.
 */
final class Series {
    /** The two ends differ in more than numbers. */
    private static final class Mismatch extends RuntimeException {
        private static final long serialVersionUID = 1;

        Mismatch() {
            super(null, null, false, false);
        }
    }

    private static final String PLAY = "ResultingPosition";

    private final Formula first;
    private final Formula last;
    private final Runnable countPart;
    private int steps;

    /** How many whole periods of quantifiers lie between the ends; 0 if that says nothing. */
    private int periods;

    /** The step whose formula is being built. At step 0 the differences are measured. */
    private int step;

    private Series(Formula first, Formula last, Runnable countPart) {
        this.first = first;
        this.last = last;
        this.countPart = countPart;
    }

    /** Returns null if the two are the same, or are not the ends of a series. */
    static @Nullable Series between(Formula first, Formula last, Runnable countPart) {
        Series series = new Series(first, last, countPart);
        try {
            series.at(0);
            return series.steps == 0 ? null : series;
        } catch (Mismatch mismatch) {
            return null;
        }
    }

    int steps() {
        return steps;
    }

    /** Returns the steps from one term to the next where no third term shows it: a whole period of the quantifiers. */
    int defaultStride() {
        return steps / gcd(steps, periods);
    }

    Formula at(int wanted) {
        step = wanted;
        return formula(first, last);
    }

    /** Returns the step at which the series has this formula, or -1. */
    int stepOf(Formula formula) {
        Series part = between(first, formula, countPart);
        if (part == null) {
            return -1;
        }
        String wanted = Printer.UNICODE.print(formula);
        // It lies a whole number of its own steps from the first.
        for (int tried = part.steps; tried < steps; tried += part.steps) {
            if (Printer.UNICODE.print(at(tried)).equals(wanted)) {
                return tried;
            }
        }
        return -1;
    }

    private static int gcd(int left, int right) {
        return right == 0 ? left : gcd(right, left % right);
    }

    private int number(int from, int to) {
        if (step == 0) {
            steps = gcd(steps, Math.abs(to - from));
            return from;
        }
        return from + (to - from) / steps * step;
    }

    private static void require(boolean alike) {
        if (!alike) {
            throw new Mismatch();
        }
    }

    private Formula formula(Formula from, Formula to) {
        countPart.run();
        if (from instanceof Formula.Quantified || to instanceof Formula.Quantified) {
            return Binder.quantify(
                    prefix(Binder.prefixOf(from), Binder.prefixOf(to)),
                    formula(Binder.matrixOf(from), Binder.matrixOf(to)));
        }
        if ((from instanceof Formula.Joined ? from : to) instanceof Formula.Joined joined) {
            List<Formula> operands =
                    list(operandsOf(from, joined), operandsOf(to, joined), this::formula, Printer.UNICODE::print);
            return operands.size() == 1 ? operands.get(0) : new Formula.Joined(joined.connective(), operands);
        }
        if (from instanceof Formula.Not left && to instanceof Formula.Not right) {
            return new Formula.Not(formula(left.operand(), right.operand()));
        }
        if (from instanceof Formula.Predicate left && to instanceof Formula.Predicate right) {
            return new Formula.Predicate(term(left.term(), right.term()));
        }
        if (from instanceof Formula.Comparison left && to instanceof Formula.Comparison right) {
            require(left.relation() == right.relation());
            return new Formula.Comparison(
                    term(left.left(), right.left()), left.relation(), term(left.right(), right.right()));
        }
        require(from instanceof Formula.Truth && from.equals(to));
        return from;
    }

    private static List<Formula> operandsOf(Formula formula, Formula.Joined like) {
        if (formula instanceof Formula.Joined joined && joined.connective() == like.connective()) {
            return joined.operands();
        }
        require(like.connective() == Formula.Connective.AND || like.connective() == Formula.Connective.OR);
        return List.of(formula);
    }

    /** Lists of one length go element by element. Otherwise one must begin the other, and it is the length that runs. */
    private <T> List<T> list(List<T> from, List<T> to, BinaryOperator<T> between, Function<T, String> printer) {
        if (from.size() == to.size()) {
            return IntStream.range(0, from.size())
                    .mapToObj(index -> between.apply(from.get(index), to.get(index)))
                    .toList();
        }
        for (int index = 0; step == 0 && index < Math.min(from.size(), to.size()); index++) {
            require(printer.apply(from.get(index)).equals(printer.apply(to.get(index))));
        }
        List<T> longer = from.size() > to.size() ? from : to;
        // Going through each element counts its parts.
        return longer.subList(0, number(from.size(), to.size())).stream()
                .map(same -> between.apply(same, same))
                .toList();
    }

    private List<Binder> prefix(List<Binder> from, List<Binder> to) {
        if (from.size() == to.size()) {
            return list(from, to, this::binder, Binder::toString);
        }
        // Quantifiers that both end with, as the line in "exists M1 ... exists M5 exists L", are not part of the run.
        int shared = 0;
        while (shared < Math.min(from.size(), to.size())
                && from.get(from.size() - 1 - shared)
                        .toString()
                        .equals(to.get(to.size() - 1 - shared).toString())) {
            shared++;
        }
        List<Binder> fromRun = from.subList(0, from.size() - shared);
        List<Binder> toRun = to.subList(0, to.size() - shared);
        List<Binder> longer = from.size() > to.size() ? fromRun : toRun;
        int period = QuantifierPattern.periodOf(
                QuantifierPattern.runOf(longer, longer.get(longer.size() - 1).sort()));
        int added = Math.abs(to.size() - from.size());
        periods = added % period == 0 ? gcd(periods, added / period) : periods;
        List<Binder> prefix = new ArrayList<>(list(fromRun, toRun, this::binder, Binder::toString));
        prefix.addAll(from.subList(fromRun.size(), from.size()));
        return prefix;
    }

    private Binder binder(Binder from, Binder to) {
        Term fromRange = from.range();
        Term toRange = to.range();
        require(from.universal() == to.universal() && (fromRange == null) == (toRange == null));
        return new Binder(
                from.universal(),
                term(from.variable(), to.variable()),
                fromRange == null || toRange == null ? null : term(fromRange, toRange));
    }

    private Term term(Term from, Term to) {
        countPart.run();
        if (from.word().equals(PLAY) != to.word().equals(PLAY)) {
            // P is the position after no moves.
            Term played = term(asPlay(from), asPlay(to));
            return played.arguments().size() == 1 ? played.arguments().get(0) : played;
        }
        require(from.isBare() == to.isBare());
        return new Term(
                word(from, to), list(from.arguments(), to.arguments(), this::term, Term::toString), from.location());
    }

    private static Term asPlay(Term position) {
        return position.word().equals(PLAY) ? position : new Term(PLAY, List.of(position), position.location());
    }

    /** Cells run along a row or a column only: a1 to c3 could be the diagonal or the whole board. */
    private String word(Term from, Term to) {
        if (from.word().equals(to.word())) {
            return from.word();
        }
        String fromRow = from.word().substring(1);
        if (from.isCell()
                && to.isCell()
                && fromRow.equals(to.word().substring(1))
                && Character.isDigit(fromRow.charAt(0))) {
            return (char) number(from.word().charAt(0), to.word().charAt(0)) + fromRow;
        }
        IndexedName fromName = IndexedName.of(from.word());
        IndexedName toName = IndexedName.of(to.word());
        if (fromName == null || toName == null || !fromName.stem().equals(toName.stem())) {
            throw new Mismatch();
        }
        return fromName.stem() + number(fromName.index(), toName.index());
    }
}
