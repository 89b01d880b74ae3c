package dev.inarow.internal.split;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.crew.Kit;
import dev.inarow.internal.crew.Task;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.strategy.Workbench;
import dev.inarow.job.Monitor;
import java.util.function.Supplier;

/**
 * The task of making one {@link Part}.
 *
 * @param allowance the nodes after which the question is too hard
 */
record Examination(Examiners kit, Question question, long allowance, boolean wantsMove, boolean wantsProof)
        implements Task<Examiner, Part> {
    record Examiners(String spec, long memory) implements Kit<Examiner> {
        @Override
        public Supplier<Examiner> open() {
            Rules rules = SpecReader.read(spec);
            Supplier<Workbench> benches = Workbench.supplier(rules, memory);
            return () -> new Examiner(rules, benches.get());
        }
    }

    @Override
    public Part run(Examiner examiner, Monitor monitor) {
        return examiner.examine(this, monitor);
    }
}
