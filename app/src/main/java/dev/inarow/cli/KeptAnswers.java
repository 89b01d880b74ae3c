package dev.inarow.cli;

import dev.inarow.batch.BatchReader;
import dev.inarow.internal.runtime.store.Journal;
import dev.inarow.internal.runtime.tasks.OrderedPipeline;
import java.util.Optional;

/**
 * The answers of a batch, in a journal. Each goes by its line's number and text, so a line that has changed is solved again. One
 * that ran out of budget is not kept, since the next run may have more.
 */
record KeptAnswers(Journal journal) implements OrderedPipeline.Memo<BatchReader.Line, Batch.Printed> {
    @Override
    public Optional<Batch.Printed> recall(BatchReader.Line line) {
        return journal.recall(questionOf(line), answer -> {
            String[] codeAndLine = answer.split(" ", 2);
            return new Batch.Printed(codeAndLine[1], ExitCode.valueOf(codeAndLine[0]));
        });
    }

    @Override
    public void keep(BatchReader.Line line, Batch.Printed printed) {
        if (printed.code() == ExitCode.ANSWERED || printed.code() == ExitCode.CHECK_FAILED) {
            journal.keep(questionOf(line), printed.code().name() + " " + printed.line());
        }
    }

    private static String questionOf(BatchReader.Line line) {
        return line.number() + " " + line.text();
    }
}
