package dev.inarow.internal.python;

import dev.inarow.census.Dataset;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.ArrayList;
import java.util.List;

/** The positions of a data set, collected without a call into Python for each. */
public record DatasetPositions(List<MoveSequence> positions, List<String> notices) {
    public static DatasetPositions of(Dataset.Builder selection, Budget budget, Monitor monitor) {
        List<MoveSequence> positions = new ArrayList<>();
        Dataset.Outcome outcome = selection
                .label(Dataset.Label.NONE)
                .build()
                .forEachRow((position, label) -> positions.add(Bridge.sequenceOf(position)), budget, monitor);
        return new DatasetPositions(positions, outcome.notices());
    }
}
