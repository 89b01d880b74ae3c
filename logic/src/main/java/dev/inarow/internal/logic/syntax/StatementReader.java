package dev.inarow.internal.logic.syntax;

import dev.inarow.input.InputException;
import dev.inarow.internal.logic.grammar.LogicLexer;
import dev.inarow.internal.logic.grammar.LogicParser;
import dev.inarow.internal.logic.syntax.ParsedStatement.Stage;
import dev.inarow.internal.runtime.budget.Stopped;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;

/** Reads a text into statements. One that has an error keeps it, and the others are read all the same. */
public final class StatementReader {
    private static final Pattern LATEX = Pattern.compile("\\\\[a-zA-Z]{2}");
    private static final int MAX_PARTS_OF_A_TEXT = 10 * SizeLimit.MAX_PARTS;

    private final SourceText text;
    private final ReadingMeter meter;
    private final SizeLimit wholeText;
    private final Set<String> labels = new HashSet<>();
    private final List<Definition> definitions = new ArrayList<>();

    private StatementReader(SourceText text, ReadingMeter meter) {
        this.text = text;
        this.meter = meter;
        wholeText = new SizeLimit(MAX_PARTS_OF_A_TEXT, "Written out, the whole text is", meter::countStep);
    }

    /** {@code source} is what errors call the text. It may use the names of {@code earlier}. */
    public static List<ParsedStatement> read(String source, String text, Namespace earlier, ReadingMeter meter) {
        SourceText sourceText = new SourceText(source, text);
        try {
            return new StatementReader(sourceText, meter)
                    .read(StatementSplitter.split(tokensOf(text, meter), earlier), earlier);
        } catch (Stopped spent) {
            SourceLocation start = new SourceLocation(sourceText, 0, 1, 1);
            return List.of(
                    new ParsedStatement(null, new Formula.Truth(false), null, null, start, earlier, Stage.UNREAD));
        }
    }

    private static List<Token> tokensOf(String text, ReadingMeter meter) {
        LogicLexer lexer = new LogicLexer(CharStreams.fromString(text));
        lexer.latex = LATEX.matcher(text).find();
        List<Token> tokens = new ArrayList<>();
        for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
            meter.countStep();
            tokens.add(token);
        }
        return tokens;
    }

    private List<ParsedStatement> read(List<StatementSplitter.Piece> pieces, Namespace earlier) {
        meter.allowFor(pieces.stream().filter(piece -> piece.defined() == null).count());
        pieces.stream()
                .map(StatementSplitter.Piece::label)
                .filter(Objects::nonNull)
                .forEach(labels::add);
        List<ParsedStatement> statements = new ArrayList<>();
        Namespace namespace = earlier.openText();
        for (StatementSplitter.Piece piece : pieces) {
            statements.add(statement(piece, namespace));
            namespace = namespace.next();
        }
        for (Definition definition : definitions) {
            try {
                Expansion.check(definition, meter::countStep);
            } catch (InputException refusal) {
                definition.error = refusal;
            }
        }
        RecursionCheck.run(definitions, wholeText);
        return statements;
    }

    private ParsedStatement statement(StatementSplitter.Piece piece, Namespace namespace) {
        meter.countStep();
        SizeLimit limit = wholeText.forOneFormula();
        SourceLocation location = text.locationOf(piece.start());
        List<Term> parameters = List.of();
        Formula formula = new Formula.Truth(false);
        InputException error = null;
        try {
            FormulaReader reader =
                    new FormulaReader(text, limit, label -> labels.contains(label) || namespace.find(label) != null);
            LogicParser.StatementContext parsed = parse(piece);
            List<Term> head = parsed.head.stream().map(reader::bare).toList();
            parameters = head.stream().skip(1).toList();
            Formula written = reader.formula(parsed.formula());
            if (piece.tokens().stream().anyMatch(token -> token.getType() == LogicLexer.ELLIPSIS)) {
                parameters = new Ellipses(limit, location, parameters).fillParameters();
                written = new Ellipses(limit, location, parameters).fill(written);
            }
            if (!head.isEmpty()) {
                checkHead(head.get(0), parameters);
            }
            formula = written;
        } catch (InputException refusal) {
            error = refusal;
        }
        String name = piece.defined() != null ? piece.defined() : piece.label();
        Definition definition = name == null ? null : new Definition(name, parameters, formula, location, namespace);
        // A failed definition hides an earlier one of its name, but never a reserved name.
        if (definition != null && !Vocabulary.isReserved(definition.name)) {
            definition.error = error;
            namespace.define(definition);
            if (error == null) {
                definitions.add(definition);
            }
        }
        return new ParsedStatement(
                piece.label(),
                formula,
                piece.defined() == null ? null : definition,
                error,
                location,
                namespace,
                Stage.READ);
    }

    private LogicParser.StatementContext parse(StatementSplitter.Piece piece) {
        if (piece.tokens().isEmpty()) {
            throw text.locationOf(piece.start()).error(SyntaxErrors.ENDS_EARLY + ": nothing follows the label.");
        }
        SyntaxErrors errors = new SyntaxErrors(text, meter);
        errors.checkTokens(piece.tokens());
        LogicParser parser = new LogicParser(
                new CommonTokenStream(new ListTokenSource(SeriesBrackets.insert(piece.tokens(), text, meter))));
        // This mode takes the first choice wherever the grammar allows several, in time linear in the text.
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        errors.watch(parser);
        return parser.statement();
    }

    private static void checkHead(Term name, List<Term> parameters) {
        Optional<Term> builtIn = Vocabulary.isReserved(name.word())
                ? Optional.of(name)
                : parameters.stream()
                        .filter(parameter -> Vocabulary.knows(parameter.word()))
                        .findFirst();
        if (builtIn.isPresent()) {
            throw builtIn.get().location().error(builtIn.get().word() + " is built in. Choose another name.");
        }
        if (parameters.stream().map(Term::word).distinct().count() < parameters.size()) {
            throw name.location().error("Two parameters of " + name.word() + " have the same name.");
        }
    }
}
