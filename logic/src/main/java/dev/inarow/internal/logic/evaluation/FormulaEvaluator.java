package dev.inarow.internal.logic.evaluation;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.logic.syntax.Formula;
import dev.inarow.internal.logic.syntax.SourceLocation;
import dev.inarow.internal.logic.syntax.Term;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Evaluates formulas about one game, whose definitions are written out. Each gets the whole budget. For one thread. */
public final class FormulaEvaluator {
    private static final int PULSE_INTERVAL = 1 << 10;

    /** The sub-results get this share of the memory, and so does each of two solvers. The rest is for sets of positions. */
    private static final int SHARES = 16;

    private final Game game;
    private final Rules rules;
    private final Budget budget;
    private final Monitor monitor;
    private final SolverOracle oracle;
    private final int mostReasons;

    /** A strategy is cut to the depth at which it has at most {@code mostReasons} entries. */
    public FormulaEvaluator(Game game, Budget budget, Monitor monitor, int mostReasons) {
        this.game = game;
        this.budget = budget;
        this.monitor = monitor;
        this.mostReasons = mostReasons;
        rules = Bridge.rulesOf(game);
        oracle = new SolverOracle(game, budget.withMemory(Math.max(1 << 20, budget.memory() / SHARES)));
    }

    public Truth ask(Formula formula, Position given) {
        return new Run(formula).answer(given, false, null);
    }

    /** Also counts the reachable positions at which the formula holds as P, and passes each to {@code found} if given. */
    public Truth count(Formula formula, Position given, @Nullable Consumer<Position> found) {
        return new Run(formula).answer(given, true, found);
    }

    /** Returns the statement that two formulas agree whatever P is. */
    public static Formula equivalence(Formula first, Formula second, SourceLocation spot) {
        return new Formula.Quantified(
                true,
                new Term("P", List.of(), spot),
                null,
                new Formula.Joined(Formula.Connective.IFF, List.of(first, second)));
    }

    private final class Run {
        private final BudgetMeter meter = new BudgetMeter(budget, monitor);
        private final NodeCounter pulse = new NodeCounter(meter, PULSE_INTERVAL, () -> false);
        private final Cursor given = new Cursor(rules);
        private final long bytesForPositions = budget.memory() / SHARES * (SHARES - 3);
        private final Atoms atoms;
        private final CompiledFormula node;
        private @Nullable Boolean holds;
        private List<Reason> reasons = List.of();
        private long holding;
        private long seen;

        Run(Formula formula) {
            Memo memo = new Memo(rules, budget.memory() / SHARES);
            atoms = new Atoms(oracle, memo, meter);
            node = new FormulaCompiler(rules, atoms, memo, pulse, bytesForPositions)
                    .compile(formula, new Scope(rules, given));
        }

        Truth answer(Position position, boolean counting, @Nullable Consumer<Position> found) {
            boolean finished = false;
            boolean outOfMemory = false;
            try {
                given.setBase(Bridge.sequenceOf(position));
                boolean value = node.holds();
                holds = value;
                if (counting) {
                    new Reachable(given, pulse, bytesForPositions).find(() -> tally(found));
                } else {
                    reasons = new Explainer(game).explain(node, value, mostReasons);
                }
                finished = true;
            } catch (Stopped spent) {
                // What is known so far stands.
            } catch (Reachable.TooMany full) {
                outOfMemory = true;
            }
            pulse.flush();
            Truth.Tally tally = counting ? new Truth.Tally(holding, seen, finished) : null;
            return new Truth(
                    holds, reasons, tally, outOfMemory, atoms.metIllegalMove(), meter.nodes(), meter.elapsed());
        }

        private boolean tally(@Nullable Consumer<Position> found) {
            if (node.holds()) {
                holding++;
                if (found != null) {
                    given.backTo(given.basePly());
                    found.accept(Bridge.positionOf(game, given.board.sequence()));
                }
            }
            seen++;
            return false;
        }
    }
}
