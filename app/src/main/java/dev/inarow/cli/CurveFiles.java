package dev.inarow.cli;

import dev.inarow.internal.learning.curve.CurvePage;
import dev.inarow.internal.learning.training.Training;
import dev.inarow.internal.runtime.store.FileKind;
import dev.inarow.internal.runtime.store.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The page of learning curves, and the CSV beside it. */
final class CurveFiles {
    private static final FileKind PAGE = FileKind.ofPage("training report", "Learning ");
    private static final FileKind NUMBERS =
            FileKind.ofText("table of learning curves", "algo,seed,games,seconds,mistakeRate,");

    private final OutputFile page;
    private final OutputFile numbers;

    CurveFiles(Path file, ForceOption.Claims claims, Path... inputs) {
        page = claims.add(file, PAGE, inputs);
        String stem = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.html?$", "");
        numbers = claims.add(file.resolveSibling(stem + ".csv"), NUMBERS, inputs);
    }

    void write(List<Training.Outcome> runs) {
        try {
            numbers.write(CurvePage.csv(runs));
            page.write(CurvePage.html(runs));
        } catch (IOException failure) {
            throw FileProblems.cannot("write", page.path(), failure);
        }
    }
}
