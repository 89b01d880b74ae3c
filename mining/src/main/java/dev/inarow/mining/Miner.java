package dev.inarow.mining;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.mining.analysis.ClassifierKind;
import dev.inarow.internal.mining.analysis.ColumnRoles;
import dev.inarow.internal.mining.analysis.Findings;
import dev.inarow.internal.mining.analysis.MiningPlan;
import dev.inarow.internal.mining.table.StepCounter;
import dev.inarow.internal.mining.table.Table;
import dev.inarow.internal.mining.table.ValueLimit;
import dev.inarow.internal.mining.table.Warnings;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Learns to tell a table's class from its other columns, and tests how well. Immutable.
 *
 * <pre>{@code Miner.builder().learner(Miner.Learner.FOREST).build().mine(Path.of("iris.arff")).test().accuracy()}</pre>
 */
public final class Miner {
    /** The ways to learn. Each prints as its name on the command line. */
    public enum Learner {
        /** A pruned decision tree, as C4.5 grows it. */
        TREE,
        /** An unpruned binary tree, as CART grows it. */
        CART,
        /** A random forest of binary trees. */
        FOREST,
        /** The class that a row most resembles, in the style of ESX. */
        ESX;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Table.Hints hints;
    private final ColumnRoles roles;
    private final MiningPlan plan;
    private final Consumer<String> warningListener;

    private Miner(Builder options) {
        hints = new Table.Hints(options.header, options.sheet);
        roles = new ColumnRoles(options.classColumn, options.ignored, options.game);
        plan = new MiningPlan(
                ClassifierKind.valueOf(options.learner.name()),
                options.folds,
                options.trainRows,
                options.inOrder,
                options.seed,
                options.trees,
                options.threshold);
        warningListener = options.warningListener;
    }

    /** Starts from the defaults: a C4.5 tree for the last column, tested by ten folds. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Mines a file on all processors, with no limit but the heap.
     *
     * @throws InputException if it holds no table, or the options do not fit the table
     */
    public MiningResult mine(Path file) throws IOException {
        Budget wholeHeap =
                Budget.standard().withMemory(Math.min(Runtime.getRuntime().maxMemory(), 16L << 30));
        return mine(Files.readAllBytes(file), wholeHeap, Monitor.NONE);
    }

    /**
     * Mines the contents of a file: delimited text, ARFF or xlsx, gzipped or not. If the budget runs out or the monitor
     * cancels, the result holds what was finished. A complete result is the same on any number of threads.
     *
     * @param budget a node is one look at a value; the memory must allow 16 bytes for each value of the table
     * @throws InputException if the contents are no table, or the options do not fit the table
     */
    public MiningResult mine(byte[] contents, Budget budget, Monitor monitor) {
        BudgetMeter meter = new BudgetMeter(budget, monitor);
        Warnings warnings = new Warnings(warningListener);
        Findings findings;
        try {
            meter.note("reading the table");
            StepCounter steps = new StepCounter(meter);
            Table table = Table.read(contents, hints, new ValueLimit(budget.memory(), steps), warnings);
            findings = Findings.of(roles.select(table, steps, warnings), plan, meter, budget.threads(), warnings);
        } catch (Stopped spent) {
            findings = Findings.ofUnreadTable(plan, warnings);
        }
        return new MiningResult(findings, meter.elapsed());
    }

    /** The options, each like the one of {@code inarow mine} with that name. */
    public static final class Builder {
        private Learner learner = Learner.TREE;
        private @Nullable String classColumn;
        private List<String> ignored = List.of();
        private @Nullable Integer folds;
        private @Nullable Integer trainRows;
        private boolean inOrder;
        private long seed = 1;
        private int trees = 100;
        private double threshold = 0.8;
        private @Nullable Game game;
        private @Nullable Boolean header;
        private @Nullable String sheet;
        private Consumer<String> warningListener = warning -> {};

        private Builder() {}

        public Builder learner(Learner kind) {
            learner = kind;
            return this;
        }

        /** Names the column to learn, or gives its number from 1. */
        public Builder classColumn(String column) {
            classColumn = column;
            return this;
        }

        /** Leaves out columns, by name, by number from 1, or by their cell on a board. */
        public Builder ignore(List<String> columns) {
            ignored = List.copyOf(columns);
            return this;
        }

        /** Tests by so many stratified folds. */
        public Builder folds(int count) {
            folds = count;
            return this;
        }

        /** Instead of folds, learns from so many rows and tests on the rest, if there are any. */
        public Builder trainRows(int count) {
            trainRows = count;
            return this;
        }

        /** Says whether the rows keep the file's order when they are split. By default they are shuffled. */
        public Builder inOrder(boolean keepsOrder) {
            inOrder = keepsOrder;
            return this;
        }

        /** Seeds the shuffle, the forest, and CART's choice between equal splits. The default is 1. */
        public Builder seed(long number) {
            seed = number;
            return this;
        }

        /** Sets the size of a forest. The default is 100. */
        public Builder trees(int count) {
            trees = count;
            return this;
        }

        /** Sets the share from which a value is highly necessary or sufficient. The default is 0.8. */
        public Builder threshold(double share) {
            threshold = share;
            return this;
        }

        /** Says that the rows are boards of this game. Those of a named game are recognised without it. */
        public Builder game(Game boardsOf) {
            game = boardsOf;
            return this;
        }

        /** Says whether the first row names the columns, which is otherwise guessed. */
        public Builder header(boolean present) {
            header = present;
            return this;
        }

        /** Picks a workbook's sheet. The default is the longest that is not hidden. */
        public Builder sheet(String name) {
            sheet = name;
            return this;
        }

        /** Hears each warning at once, on the caller's thread. A warning may explain why mining then fails. */
        public Builder onWarning(Consumer<String> listener) {
            warningListener = listener;
            return this;
        }

        /** Throws an {@link InputException} if an option is out of its range, or two exclude each other. */
        public Miner build() {
            return new Miner(this);
        }
    }
}
