package dev.inarow.internal.learning.training;

import dev.inarow.input.InputException;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.learning.model.Model;
import dev.inarow.internal.learning.model.ModelFile;
import dev.inarow.internal.runtime.store.StoredFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A run between two rounds: all that it needs to go on as if it had never stopped. */
record Checkpoint(long games, Duration time, List<CurvePoint> curve, Model model) {
    static final StoredFile FORMAT = new StoredFile("checkpoint", 1);

    static Checkpoint blank(TrainingConfig course) {
        return new Checkpoint(
                0,
                Duration.ZERO,
                List.of(),
                course.algorithm().blank(Bridge.rulesOf(course.game()), course.folded(), course.memory()));
    }

    void write(Path file, TrainingConfig course) throws IOException {
        ModelFile.store(FORMAT, file, model.rules(), out -> {
            out.writeUTF(course.terms());
            out.writeLong(games);
            out.writeLong(time.toNanos());
            out.writeInt(curve.size());
            for (CurvePoint point : curve) {
                out.writeLong(point.games());
                out.writeLong(point.time().toNanos());
                out.writeDouble(point.mistakeRate());
                out.writeDouble(point.score());
                out.writeDouble(point.coverage());
            }
            ModelFile.write(model, out, true);
        });
    }

    /** @throws InputException if it is damaged, or of another run */
    static Checkpoint read(Path file, TrainingConfig course) throws IOException {
        return ModelFile.load(FORMAT, file, course.game().spec(), (rules, in) -> {
            String terms = in.readUTF();
            if (!terms.equals(course.terms())) {
                throw new InputException("The checkpoint " + file
                        + " is of a run with other settings. Delete it to start again, or go on with: "
                        + terms.replaceAll("\\p{C}", "?") + ".");
            }
            long games = in.readLong();
            Duration time = Duration.ofNanos(in.readLong());
            List<CurvePoint> curve = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                curve.add(new CurvePoint(
                        in.readLong(),
                        Duration.ofNanos(in.readLong()),
                        in.readDouble(),
                        in.readDouble(),
                        in.readDouble()));
            }
            return new Checkpoint(games, time, curve, ModelFile.read(rules, in, true, course.memory()));
        });
    }
}
