package dev.inarow.internal.logic.evaluation;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.logic.syntax.Binder;
import dev.inarow.internal.logic.syntax.Expansion;
import dev.inarow.internal.logic.syntax.Formula;
import dev.inarow.internal.logic.syntax.ParsedStatement;
import dev.inarow.internal.logic.syntax.SourceLocation;
import dev.inarow.internal.logic.syntax.Term;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Evaluates statements about one game. Each gets the whole budget. For one thread. */
public final class FormulaEvaluator {
    /** The {@link Memo} gets one such share of the memory, as does each of two solvers. The rest is for sets of positions. */
    private static final int SHARES = 16;

    private final Game game;
    private final Rules rules;
    private final Budget budget;
    private final SolverOracle oracle;
    private final int maxReasons;

    /** A strategy is cut to the depth at which it has at most {@code maxReasons} entries. */
    public FormulaEvaluator(Game game, Budget budget, int maxReasons) {
        this.game = game;
        this.budget = budget;
        this.maxReasons = maxReasons;
        rules = Bridge.rulesOf(game);
        oracle = new SolverOracle(game, budget.withMemory(Math.max(1 << 20, budget.memory() / SHARES)));
    }

    public EvaluationResult ask(ParsedStatement statement, Position given, Monitor monitor) {
        Run run = new Run(given, monitor);
        return run.finish(() -> run.explain(run.compile(run.expand(statement))));
    }

    /** Also counts the reachable positions at which the statement holds as P, and passes each to {@code found} if given. */
    public EvaluationResult count(
            ParsedStatement statement, Position given, @Nullable Consumer<Position> found, Monitor monitor) {
        Run run = new Run(given, monitor);
        run.counting = true;
        return run.finish(() -> run.count(run.compile(run.expand(statement)), found));
    }

    /** Evaluates the statement that two others agree whatever P is. */
    public EvaluationResult compare(ParsedStatement first, ParsedStatement second, Position given, Monitor monitor) {
        Run run = new Run(given, monitor);
        return run.finish(() -> run.compare(run.expand(first), run.expand(second), first.location()));
    }

    /** One evaluation, with what it has found so far. */
    private final class Run {
        private final Position position;
        private final WorkMeter meter;
        private final Cursor given = new Cursor(rules);
        private final long bytesForPositions = budget.memory() / SHARES * (SHARES - 3);
        private final Atoms atoms;
        private final FormulaCompiler compiler;
        private @Nullable Boolean holds;
        private @Nullable Boolean firstHolds;
        private List<Assignment> reasons = List.of();
        private boolean counting;
        private long holding;
        private long seen;

        Run(Position position, Monitor monitor) {
            this.position = position;
            meter = new WorkMeter(rules, budget, monitor);
            given.setBase(Bridge.sequenceOf(position));
            Memo memo = new Memo(rules, budget.memory() / SHARES, given.turnShift() != 0);
            atoms = new Atoms(rules, oracle, memo, meter);
            compiler = new FormulaCompiler(rules, atoms, memo, meter, bytesForPositions);
        }

        Formula expand(ParsedStatement statement) {
            if (statement.stage() == ParsedStatement.Stage.UNREAD) {
                throw new Stopped();
            }
            return Expansion.of(statement, meter::countExpandedPart);
        }

        CompiledFormula compile(Formula formula) {
            return compiler.compile(formula, given);
        }

        void explain(CompiledFormula formula) {
            boolean value = formula.holds();
            holds = value;
            reasons = new Explainer(position).explain(formula, value, maxReasons);
        }

        void count(CompiledFormula formula, @Nullable Consumer<Position> found) {
            holds = formula.holds();
            new Reachable(given, meter, bytesForPositions).find(() -> {
                if (formula.holds()) {
                    holding++;
                    if (found != null) {
                        found.accept(Bridge.positionOf(game, given.base()));
                    }
                }
                seen++;
                return false;
            });
        }

        void compare(Formula first, Formula second, SourceLocation location) {
            Binder everyPosition = new Binder(true, new Term("P", List.of(), location), null);
            CompiledFormula agree = compile(new Formula.Quantified(
                    everyPosition, new Formula.Joined(Formula.Connective.IFF, List.of(first, second))));
            CompiledFormula firstAlone = compile(first);
            explain(agree);
            if (!reasons.isEmpty()) {
                given.setBase(Bridge.sequenceOf(reasons.get(0).position()));
                firstHolds = firstAlone.holds();
            }
        }

        /** Does the work. If a limit ends it early, what is known by then stands. */
        EvaluationResult finish(Runnable work) {
            EvaluationResult.Limit limit = null;
            try {
                work.run();
            } catch (Stopped spent) {
                limit = EvaluationResult.Limit.BUDGET;
            } catch (LimitReached reached) {
                limit = reached.limit;
            }
            // A value is whole even if there was no time left to find its reasons.
            boolean complete = holds != null && (!counting || limit == null);
            return new EvaluationResult(
                    holds,
                    firstHolds,
                    reasons,
                    counting ? new EvaluationResult.Tally(holding, seen) : null,
                    complete ? null : limit,
                    atoms.metIllegalMove(),
                    compiler.metCircularCall(),
                    meter.nodes(),
                    meter.budget.elapsed());
        }
    }
}
