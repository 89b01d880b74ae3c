package dev.inarow.internal.mining.table;

import static dev.inarow.internal.text.Wording.count;
import static dev.inarow.internal.text.Wording.quote;

import dev.inarow.input.InputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** Reads Weka's ARFF, dense or sparse, and KEEL's dialect of it. The file declares everything, so nothing is guessed. */
final class Arff {
    private static final Pattern DECLARATION = Pattern.compile("(?im)^\\h*+@attribute\\h");
    private static final Pattern WEIGHT = Pattern.compile("\\+?(\\d{1,15}(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d{1,2})?");
    private static final Pattern INDEX = Pattern.compile("\\d{1,9}");

    private final List<ArffAttribute> attributes = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private final List<Integer> lines = new ArrayList<>();
    private final DoubleStream.Builder weights = DoubleStream.builder();
    private boolean inData;

    private Arff() {}

    static boolean recognises(String text) {
        return text.indexOf('@') >= 0 && DECLARATION.matcher(text).find();
    }

    static Table read(String text, ValueLimit limit, Warnings warnings) {
        Arff arff = new Arff();
        int number = 0;
        for (Iterator<String> rest = text.lines().iterator(); rest.hasNext(); ) {
            String line = rest.next().strip();
            number++;
            if (arff.inData && !line.startsWith("```")) {
                arff.addRow(ArffToken.split(line, number), number, limit);
            } else if (!line.isEmpty()
                    && !line.startsWith("%")
                    && !(line.startsWith("@") && arff.declare(ArffToken.split(line, number), number))) {
                warnings.add("Line " + number + " is not ARFF, and is passed over: " + quote(line) + ".");
            }
        }
        if (!arff.inData) {
            throw new InputException("The ARFF file has no @data line.");
        }
        return new Table(
                arff.attributes.stream()
                        .map(attribute -> attribute.toColumn(limit.steps()))
                        .toList(),
                arff.lines,
                arff.weights.build().boxed().toList());
    }

    /** Returns false if the line is no declaration. */
    private boolean declare(List<ArffToken> tokens, int line) {
        switch (tokens.get(0).text().toLowerCase(Locale.ROOT)) {
            case "@relation", "@inputs", "@input" -> {}
            case "@data" -> inData = true;
            case "@outputs", "@output" ->
                attributes.stream()
                        .filter(attribute ->
                                tokens.stream().map(ArffToken::text).anyMatch(attribute.name()::equals))
                        .forEach(ArffAttribute::markAsOutput);
            case "@attribute" -> addAttribute(tokens, line);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void addAttribute(List<ArffToken> tokens, int line) {
        if (tokens.size() < 3) {
            throw new InputException("Line " + line + " needs a name and a type after @attribute.");
        }
        String name = tokens.get(1).text();
        if (!names.add(name)) {
            throw new InputException("Line " + line + " declares " + quote(name) + " a second time.");
        }
        attributes.add(new ArffAttribute(attributes.size(), name, tokens.subList(2, tokens.size()), line));
    }

    /** A row may end with its weight in braces. A sparse row has two tokens or none in its own braces, never one. */
    private void addRow(List<ArffToken> tokens, int line, ValueLimit limit) {
        int size = tokens.size();
        if (size == 0) {
            return;
        }
        limit.addRow(attributes.size(), line);
        boolean weighted = size > 3
                && tokens.get(size - 3).is(ArffToken.OPEN)
                && tokens.get(size - 1).is(ArffToken.CLOSE);
        List<ArffToken> values = weighted ? tokens.subList(0, size - 3) : tokens;
        if (values.get(0).is(ArffToken.OPEN)) {
            addSparse(values, line);
        } else {
            addDense(values, line);
        }
        lines.add(line);
        weights.add(weighted ? weight(tokens.get(size - 2).text(), line) : 1);
    }

    private static double weight(String text, int line) {
        if (!WEIGHT.matcher(text).matches()) {
            throw new InputException(
                    "Line " + line + " has the weight " + quote(text) + ", but a weight is a number of 0 or more.");
        }
        return Double.parseDouble(text);
    }

    private void addDense(List<ArffToken> values, int line) {
        if (values.size() != attributes.size()) {
            throw new InputException("Line " + line + " has " + count(values.size(), "field")
                    + ", but the file declares " + count(attributes.size(), "attribute") + "."
                    + (values.size() > attributes.size()
                            ? " A value with a space or a comma needs quotation marks."
                            : ""));
        }
        for (int index = 0; index < values.size(); index++) {
            attributes.get(index).add(values.get(index), line);
        }
    }

    private void addSparse(List<ArffToken> tokens, int line) {
        int end = tokens.size() - 1;
        if (tokens.indexOf(ArffToken.CLOSE) != end) {
            throw new InputException("Line " + line + " is a sparse row, but does not end with } or a weight.");
        }
        boolean[] given = new boolean[attributes.size()];
        for (int at = 1; at < end; at += 2) {
            String text = tokens.get(at).text();
            int index = INDEX.matcher(text).matches() ? Integer.parseInt(text) : given.length;
            if (at + 1 == end || index >= given.length) {
                throw new InputException("Line " + line + " has " + quote(text)
                        + " where a sparse row needs an attribute's number and its value.");
            }
            if (given[index]) {
                throw new InputException("Line " + line + " gives attribute " + index + " twice.");
            }
            given[index] = true;
            attributes.get(index).add(tokens.get(at + 1), line);
        }
        for (int index = 0; index < given.length; index++) {
            if (!given[index]) {
                attributes.get(index).addOmitted(line);
            }
        }
    }
}
