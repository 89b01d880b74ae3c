package dev.inarow.logic;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.logic.evaluation.FormulaEvaluator;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.function.Consumer;

/**
 * Evaluates statements exactly, in one game. Each call gets the whole budget, and says "unknown" if that runs out. It
 * keeps the solver's tables from call to call, so it is for one thread at a time.
 *
 * <pre>{@code
 * ModelChecker checker = ModelChecker.of(game);
 * LogicAnswer answer = checker.ask(Statement.parse("exists M CrossesWins(...)"), game.parse("a1 b1 a2 b2"));
 * }</pre>
 *
 * <p>Each call throws an {@link InputException} if a statement has an error or no meaning in this game, or if the position
 * is of another game.
 */
public final class ModelChecker {
    private static final int DEFAULT_MAX_REASONS = 5000;

    private final Game game;
    private final Budget budget;
    private final int maxReasons;
    private final FormulaEvaluator evaluator;

    private ModelChecker(Game game, Budget budget, int maxReasons) {
        this.game = game;
        this.budget = budget;
        this.maxReasons = maxReasons;
        evaluator = new FormulaEvaluator(game, budget, maxReasons);
    }

    /** Returns one with the {@link Budget#standard standard budget}. */
    public static ModelChecker of(Game game) {
        return new ModelChecker(game, Budget.standard(), DEFAULT_MAX_REASONS);
    }

    /** Sets what each call may spend. Most of the memory is for the positions that a count or a quantifier has seen. */
    public ModelChecker withBudget(Budget limits) {
        return new ModelChecker(game, limits, maxReasons);
    }

    /** Cuts a strategy to the depth at which it has at most so many {@link Reason}s. The default is 5,000. */
    public ModelChecker withMaxReasons(int count) {
        return new ModelChecker(game, budget, count);
    }

    /** Finds whether a statement holds with this position as P, and why. */
    public LogicAnswer ask(Statement statement, Position position) {
        return ask(statement, position, Monitor.NONE);
    }

    /** As {@link #ask(Statement, Position)}, with a monitor that hears of progress and can cancel. */
    public LogicAnswer ask(Statement statement, Position position, Monitor monitor) {
        return new LogicAnswer(position, evaluator.ask(statement.asked(), ofThisGame(position), monitor));
    }

    /** Finds whether a statement holds with this position as P, and counts the reachable positions at which it does. */
    public LogicAnswer count(Statement statement, Position position) {
        return count(statement, position, Monitor.NONE);
    }

    /** As {@link #count(Statement, Position)}, with a monitor. */
    public LogicAnswer count(Statement statement, Position position, Monitor monitor) {
        return new LogicAnswer(position, evaluator.count(statement.asked(), ofThisGame(position), null, monitor));
    }

    /** Counts, and passes on each position at which the statement holds as it is found. */
    public LogicAnswer list(Statement statement, Position position, Consumer<Position> found, Monitor monitor) {
        return new LogicAnswer(position, evaluator.count(statement.asked(), ofThisGame(position), found, monitor));
    }

    /** Finds whether two statements agree at every reachable P. If not, the first reason is a P at which they differ. */
    public LogicAnswer compare(Statement first, Statement second) {
        return compare(first, second, Monitor.NONE);
    }

    /** As {@link #compare(Statement, Statement)}, with a monitor. */
    public LogicAnswer compare(Statement first, Statement second, Monitor monitor) {
        return new LogicAnswer(game.start(), evaluator.compare(first.asked(), second.asked(), game.start(), monitor));
    }

    private Position ofThisGame(Position position) {
        if (!position.game().equals(game)) {
            throw new InputException("The position is of " + position.game().spec() + ", not of " + game.spec() + ".");
        }
        return position;
    }
}
