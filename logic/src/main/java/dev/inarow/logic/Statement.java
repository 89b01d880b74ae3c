package dev.inarow.logic;

import dev.inarow.input.InputException;
import dev.inarow.internal.logic.syntax.Namespace;
import dev.inarow.internal.logic.syntax.NormalForm;
import dev.inarow.internal.logic.syntax.ParsedStatement;
import dev.inarow.internal.logic.syntax.Printer;
import dev.inarow.internal.logic.syntax.ReadingMeter;
import dev.inarow.internal.logic.syntax.StatementReader;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.List;
import java.util.Optional;

/**
 * A formula or a definition, written in ASCII, Unicode or LaTeX, with the definitions that it can use. It belongs to no
 * game. Immutable.
 *
 * <pre>{@code
 * Statement statement = Statement.parse("exists M1 forall M2 ... exists M5 CrossesWins(...)");
 * String negated = Statement.parse("not exists M Over(ResultingPosition(P, M))").normalForm().toLatex();
 * }</pre>
 */
public final class Statement {
    private final ParsedStatement parsed;

    /** The names at the place where it was written, which differ from its formula's if it only refers to a label. */
    private final Namespace namespace;

    private Statement(ParsedStatement parsed, Namespace namespace) {
        this.parsed = parsed;
        this.namespace = namespace;
    }

    /**
     * Reads a formula. Definitions and labelled statements may come with it: it is the last statement of the text that
     * is not a definition.
     *
     * @throws InputException if there is none, or the text has an error anywhere but in another labelled statement
     */
    public static Statement parse(String text) {
        return parse(text, Budget.standard(), Monitor.NONE);
    }

    /** As {@link #parse(String)}, but gives up on a long text if the budget's time runs out; see {@link #isOutOfBudget}. */
    public static Statement parse(String text, Budget budget, Monitor monitor) {
        List<Statement> all = read("the formula", text, Namespace.EMPTY, new ReadingMeter(budget, monitor, true));
        Optional<Statement> last =
                all.stream().filter(statement -> !statement.isDefinition()).reduce((earlier, later) -> later);
        for (Statement statement : all) {
            InputException error = statement.parsed.error();
            if (error != null && (statement.label().isEmpty() || last.equals(Optional.of(statement)))) {
                throw error;
            }
        }
        return last.orElseThrow(() -> new InputException("There is no statement to answer."));
    }

    /**
     * Reads every statement of a text, such as an exercise sheet. One that cannot be read is in the list too, with its
     * {@link #error}.
     *
     * @param source what errors call the text, such as its file's name
     */
    public static List<Statement> parseAll(String source, String text) {
        return parseAll(source, text, Budget.standard(), Monitor.NONE);
    }

    /** As {@link #parseAll(String, String)}, within the budget's time for each statement; see {@link #isOutOfBudget}. */
    public static List<Statement> parseAll(String source, String text, Budget budget, Monitor monitor) {
        return read(source, text, Namespace.EMPTY, new ReadingMeter(budget, monitor, false));
    }

    /** As {@link #parseAll}, for a text that follows this statement and so may use its definitions and labels. */
    public List<Statement> parseFollowing(String source, String text, Budget budget, Monitor monitor) {
        return read(source, text, namespace.next(), new ReadingMeter(budget, monitor, false));
    }

    private static List<Statement> read(String source, String text, Namespace earlier, ReadingMeter meter) {
        return StatementReader.read(source, text, earlier, meter).stream()
                .map(parsed -> new Statement(parsed.dereferenced(), parsed.namespace()))
                .toList();
    }

    /** Returns the label without its brackets: g for a statement that begins with (g), or is just (g). */
    public Optional<String> label() {
        return Optional.ofNullable(parsed.label()).map(label -> label.substring(1, label.length() - 1));
    }

    /** Tells whether it names a formula or a term with {@code :=}. A definition cannot be asked. */
    public boolean isDefinition() {
        return parsed.definition() != null;
    }

    /**
     * Returns why it cannot be read or is no valid definition, with the place. A formula without one may still be refused
     * when it is asked, as for an unknown name or a cell that the game lacks.
     */
    public Optional<String> error() {
        return Optional.ofNullable(parsed.error()).map(InputException::getMessage);
    }

    /** Tells whether its {@link #error} is that it stops too early, so that more text could mend it. */
    public boolean isUnfinished() {
        return parsed.isUnfinished();
    }

    /** Tells whether reading was given up. It then stands for the whole text, and the answer to it is "unknown". */
    public boolean isOutOfBudget() {
        return parsed.stage() == ParsedStatement.Stage.UNREAD;
    }

    /**
     * Returns the negation normal form: definitions and arrows are written out, and negations pushed inside every
     * quantifier. A use of a recursive definition stays as it is.
     *
     * @throws InputException if it is a definition, has an error, or grows past the limits
     */
    public Statement normalForm() {
        return new Statement(parsed.withExpanded(NormalForm.of(asked())), namespace);
    }

    ParsedStatement asked() {
        if (isDefinition() && parsed.error() == null) {
            throw parsed.location().error("This is a definition. Ask a statement that uses it.");
        }
        return parsed;
    }

    /** Returns what {@link #toString} does, in LaTeX. */
    public String toLatex() {
        return parsed.print(Printer.LATEX);
    }

    /** Returns it as it was read, without its label and with its ellipses written out; nothing if it could not be read. */
    @Override
    public String toString() {
        return parsed.print(Printer.UNICODE);
    }
}
