package dev.inarow.census;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.cluster.ClusterOptions;
import dev.inarow.internal.dataset.DatasetFile;
import dev.inarow.internal.dataset.DatasetPlan;
import dev.inarow.internal.dataset.RowFormat;
import dev.inarow.internal.dataset.RowLabel;
import dev.inarow.internal.dataset.Selection;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game's positions as a labelled table: all of them, unless narrowed. The rows and their order are the same on every
 * run. Immutable.
 *
 * <pre>{@code
 * Dataset openings = Dataset.builder(Game.of("connect4")).ply(4).distinct(true).build();
 * openings.forEachRow((position, value) -> learn(position, value), Budget.standard(), Monitor.NONE);
 * openings.write(Path.of("openings.csv.gz"), Budget.standard(), Monitor.NONE);
 * }</pre>
 *
 * <p>The calls that make rows throw an {@link InputException} if the positions do not fit in the budget's memory.
 */
public final class Dataset {
    /** What the class of a row says. */
    public enum Label {
        /** There is no class. */
        NONE,
        /** How the game stands: {@code pending}, {@code x}, {@code o} or {@code draw}. */
        RESULT,
        /** Whether X has won: {@code positive} or {@code negative}. */
        XWINS,
        /** What perfect play gives the side to move: {@code win}, {@code loss} or {@code draw}. */
        VALUE
    }

    /** How rows are written as text. */
    public enum Format {
        /** CSV with no header. */
        UCI,
        CSV,
        ARFF,
        JSONL
    }

    private final Game game;
    private final Selection selection;
    private final @Nullable Label label;
    private final @Nullable RowFormat format;
    private final Consumer<String> noticeListener;

    /** Null to work on this machine. */
    private final @Nullable ClusterOptions cluster;

    private Dataset(Builder builder) {
        game = builder.game;
        selection = new Selection(
                builder.finalOnly, builder.ply, builder.noThreats, builder.distinct, builder.sample, builder.seed);
        selection.requirePossibleIn(Bridge.rulesOf(game));
        label = builder.label;
        format = builder.format == null ? null : RowFormat.valueOf(builder.format.name());
        noticeListener = builder.noticeListener;
        cluster = null;
    }

    private Dataset(Dataset local, ClusterOptions cluster, @Nullable RowFormat format) {
        game = local.game;
        selection = local.selection;
        label = local.label;
        noticeListener = local.noticeListener;
        this.format = format;
        this.cluster = cluster;
    }

    @SuppressWarnings("UnusedMethod") // ClusterJobs calls it.
    private Dataset on(ClusterOptions cluster, boolean asParquet) {
        return new Dataset(this, cluster, asParquet ? RowFormat.PARQUET : format);
    }

    /** Starts from all positions, with the solver's values. */
    public static Builder builder(Game game) {
        return new Builder(game);
    }

    /** Passes on each position with its {@link Label class}, on the caller's thread. With no label that is "". */
    public Outcome forEachRow(BiConsumer<Position, String> rows, Budget budget, Monitor monitor) {
        Job job = new Job(budget, monitor);
        return job.outcomeOf(plan(RowFormat.CSV).forEachRow(rows, job::notice, budget, job.meter));
    }

    /** Passes on each line of the text, header first and without a line break, on the caller's thread. */
    public Outcome forEachLine(Consumer<String> lines, Budget budget, Monitor monitor) {
        Job job = new Job(budget, monitor);
        return job.outcomeOf(plan(RowFormat.CSV).write(0, lines, job::notice, cluster, budget, job.meter));
    }

    /**
     * Writes a file, which appears only once it is whole. Until then the rows grow in {@code FILE.part}, and after any
     * stop another call goes on from there. Unless a format was chosen, the name's ending decides it. A name that ends
     * in {@code .gz} is gzipped.
     *
     * @throws InputException if the file exists and is no data set, or another run is writing it
     */
    public Outcome write(Path file, Budget budget, Monitor monitor) throws IOException {
        DatasetPlan plan = plan(RowFormat.ofFile(file.toString()));
        if (plan.format() == RowFormat.PARQUET && cluster == null) {
            throw new InputException("Parquet needs Spark. Use 'inarow dataset --spark', or choose another format.");
        }
        Job job = new Job(budget, monitor);
        return job.outcomeOf(new DatasetFile(plan, file, cluster).write(job::notice, budget, job.meter));
    }

    /** Fills in the defaults. */
    private DatasetPlan plan(RowFormat defaultFormat) {
        RowFormat chosen = format == null ? defaultFormat : format;
        RowLabel ofFinalPositions = chosen == RowFormat.UCI ? RowLabel.XWINS : RowLabel.RESULT;
        RowLabel defaultLabel = selection.finalOnly() ? ofFinalPositions : RowLabel.VALUE;
        return new DatasetPlan(game, selection, label == null ? defaultLabel : RowLabel.valueOf(label.name()), chosen);
    }

    /** The clock and the notices of one call. */
    private final class Job {
        private final BudgetMeter meter;
        private final List<String> notices = new ArrayList<>();

        Job(Budget budget, Monitor monitor) {
            meter = new BudgetMeter(budget, monitor);
        }

        void notice(String sentence) {
            notices.add(sentence);
            noticeListener.accept(sentence);
        }

        Outcome outcomeOf(DatasetPlan.Written written) {
            return new Outcome(written, List.copyOf(notices), meter.elapsed());
        }
    }

    /** How the making of a data set ended. Immutable. */
    public static final class Outcome {
        private final DatasetPlan.Written written;
        private final List<String> notices;
        private final Duration time;

        private Outcome(DatasetPlan.Written written, List<String> notices, Duration time) {
            this.written = written;
            this.notices = notices;
            this.time = time;
        }

        /** Counts the rows so far, with those that earlier calls left in the file. */
        public long rows() {
            return written.rows();
        }

        /** Is false if the budget ran out or the monitor cancelled before the end. */
        public boolean isComplete() {
            return written.complete();
        }

        /** Lists sentences on how the rows differ from those asked for, as when a sample is not uniform or too small. */
        public List<String> notices() {
            return notices;
        }

        public Duration time() {
            return time;
        }

        @Override
        public String toString() {
            return rows() + (isComplete() ? " rows" : " rows so far");
        }
    }

    /** Chooses a data set's rows, label and format. */
    public static final class Builder {
        private static final long DEFAULT_SEED = 1;

        private final Game game;
        private boolean finalOnly;
        private int ply = Selection.ANY_PLY;
        private boolean noThreats;
        private boolean distinct;
        private int sample = Selection.ALL;
        private long seed = DEFAULT_SEED;
        private @Nullable Label label;
        private @Nullable Format format;
        private Consumer<String> noticeListener = notice -> {};

        private Builder(Game game) {
            this.game = game;
        }

        /** Keeps only finished games. */
        public Builder finalOnly(boolean finalOnly) {
            this.finalOnly = finalOnly;
            return this;
        }

        /** Keeps only positions of so many moves, from 0 to the number of cells. */
        public Builder ply(int moves) {
            int cells = game.cells().size();
            if (moves < 0 || moves > cells) {
                throw new InputException("The ply must be from 0 to " + cells + ", not " + moves + ".");
            }
            ply = moves;
            return this;
        }

        /** Keeps only unfinished games in which neither side could make a line at once. */
        public Builder noThreats(boolean noThreats) {
            this.noThreats = noThreats;
            return this;
        }

        /** Keeps only one of each set of positions that are the same up to symmetry. */
        public Builder distinct(boolean distinct) {
            this.distinct = distinct;
            return this;
        }

        /** Draws so many of the positions kept: uniformly, or with a notice from random games if they are too many. */
        public Builder sample(int rows) {
            if (rows < 1) {
                throw new InputException("The sample must be 1 or more, not " + rows + ".");
            }
            sample = rows;
            return this;
        }

        /** Seeds the sample. The default is 1. */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /** The default is the value. For final positions it is the result, or in UCI's format whether X has won. */
        public Builder label(Label label) {
            this.label = label;
            return this;
        }

        /** The default goes by a file's ending, and is otherwise CSV. */
        public Builder format(Format format) {
            this.format = format;
            return this;
        }

        /** Hears each of the {@link Outcome#notices} as it comes up, which is before the first row. */
        public Builder onNotice(Consumer<String> listener) {
            noticeListener = listener;
            return this;
        }

        /**
         * Checks the choices together.
         *
         * @throws InputException if they contradict each other, or the game has too many symmetries for distinct rows
         */
        public Dataset build() {
            return new Dataset(this);
        }
    }
}
