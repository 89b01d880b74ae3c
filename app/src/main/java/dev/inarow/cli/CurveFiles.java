package dev.inarow.cli;

import dev.inarow.input.InputException;
import dev.inarow.internal.learning.curve.CurvePage;
import dev.inarow.internal.learning.training.Training;
import dev.inarow.internal.runtime.store.SafeFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The page of learning curves, and the CSV beside it. */
final class CurveFiles {
    private final Path page;
    private final Path numbers;

    /** Refuses now a name that could only fail after the training. */
    CurveFiles(Path page, Path model, boolean modelIsFolder) {
        this.page = page;
        numbers = page.resolveSibling(String.valueOf(page.getFileName()).replaceFirst("(?i)\\.html?$", "") + ".csv");
        Path folder = page.toAbsolutePath().getParent();
        // The models' folder may be yet to be made.
        if (folder == null || !modelIsFolder || !isSame(folder, model)) {
            try {
                SafeFile.target(page);
            } catch (IOException failure) {
                throw FileProblems.cannot("write", page, failure);
            }
        }
        if (isSame(page, model) || isSame(numbers, model)) {
            throw new InputException("--report would overwrite the model " + model + ". Choose another name.");
        }
        if (Files.exists(numbers) && !holdsCurves(numbers)) {
            throw new InputException("The report's numbers would go to " + numbers
                    + ", which holds something else. Choose another name.");
        }
    }

    private static boolean isSame(Path first, Path second) {
        return first.toAbsolutePath().normalize().equals(second.toAbsolutePath().normalize());
    }

    private static boolean holdsCurves(Path file) {
        byte[] header = CurvePage.csv(List.of()).getBytes(StandardCharsets.UTF_8);
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(header.length), header);
        } catch (IOException failure) {
            throw FileProblems.cannot("read", file, failure);
        }
    }

    void write(List<Training.Outcome> runs) {
        try {
            SafeFile.write(numbers, CurvePage.csv(runs));
            SafeFile.write(page, CurvePage.html(runs));
        } catch (IOException failure) {
            throw FileProblems.cannot("write", page, failure);
        }
    }
}
