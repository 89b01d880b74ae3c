package dev.inarow.internal.mining.analysis;

import static dev.inarow.internal.text.Wording.count;

import dev.inarow.internal.mining.board.BoardColumns;
import dev.inarow.internal.mining.learner.Examples;
import dev.inarow.internal.mining.learner.Gain;
import dev.inarow.internal.mining.table.Column;
import dev.inarow.internal.mining.table.StepCounter;
import dev.inarow.internal.mining.table.Warnings;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import java.util.List;
import java.util.Optional;

/** All that mining a table found. The gains and the profile cover all rows, and are empty if the budget ran out first. */
public record Findings(
        Examples examples,
        Optional<BoardColumns> boards,
        MiningPlan plan,
        List<Gain> gains,
        Optional<Profile> profile,
        Validation validation,
        List<String> warnings) {

    public static Findings of(
            ColumnRoles.Selection selection, MiningPlan plan, BudgetMeter meter, int threads, Warnings warnings) {
        Examples examples = selection.examples();
        List<TrainTestSplit> splits = TrainTestSplit.of(examples, plan, warnings);
        List<Gain> gains = List.of();
        Optional<Profile> profile = Optional.empty();
        try {
            meter.note("describing the classes");
            StepCounter steps = new StepCounter(meter);
            gains = Gain.ofInputs(examples, steps);
            profile = Optional.of(Profile.of(examples, plan.threshold(), steps));
        } catch (Stopped spent) {
            // The meter stays spent, so the validation ends at once too.
        }
        Validation validation = new Validation(examples, plan, splits);
        validation.run(meter, threads);
        if (!validation.isComplete()) {
            warnings.add("Mining was stopped before its end, so only what was finished is shown.");
        }
        return new Findings(examples, selection.boards(), plan, gains, profile, validation, warnings.all());
    }

    /** Holds no rows, since the budget ran out before the table was read. */
    public static Findings ofUnreadTable(MiningPlan plan, Warnings warnings) {
        warnings.add("Mining was stopped before the table was read.");
        Examples none = new Examples(List.of(), Column.EMPTY, List.of(), List.of());
        return new Findings(
                none,
                Optional.empty(),
                plan,
                List.of(),
                Optional.empty(),
                new Validation(none, plan, List.of()),
                warnings.all());
    }

    /** Says what the table is, in a sentence or two. */
    public String summary() {
        if (examples.size() == 0) {
            return "Nothing was mined.";
        }
        return count(examples.size(), "row") + " and " + count(examples.inputs().size(), "input")
                + "; the class is column '" + examples.target().name() + "'."
                + boards.map(board -> " Each row is a board of " + board.name() + ", with a1 at the bottom left.")
                        .orElse("");
    }
}
