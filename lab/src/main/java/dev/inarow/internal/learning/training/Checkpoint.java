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
import java.util.OptionalLong;

/**
 * A run between two rounds: all that it needs to go on as if it had never stopped.
 *
 * @param time how much of the run's time is used
 */
record Checkpoint(long games, Duration time, List<Measurement> curve, Model model) {
    static final StoredFile FORMAT = new StoredFile("checkpoint", 1);

    static Checkpoint blank(TrainingConfig config) {
        return new Checkpoint(
                0,
                Duration.ZERO,
                List.of(),
                config.algorithm().newModel(Bridge.rulesOf(config.game()), config.usesSymmetry(), config.memory()));
    }

    void write(Path file, TrainingConfig config) throws IOException {
        ModelFile.store(FORMAT, file, model.rules(), out -> {
            out.writeUTF(config.asOptions());
            out.writeLong(games);
            out.writeLong(time.toNanos());
            out.writeInt(curve.size());
            for (Measurement point : curve) {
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
    static Checkpoint read(Path file, TrainingConfig config) throws IOException {
        return ModelFile.load(FORMAT, file, config.game().spec(), (rules, in) -> {
            String options = in.readUTF();
            if (!options.equals(config.asOptions())) {
                throw new InputException("The checkpoint " + file
                        + " is of a run with other settings. Delete it to start again, or go on with: "
                        + options.replaceAll("\\p{C}", "?") + ".");
            }
            long games = in.readLong();
            Duration time = Duration.ofNanos(in.readLong());
            if (games < 0 || time.isNegative()) {
                throw new IOException("it has run for less than nothing");
            }
            List<Measurement> curve = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                curve.add(new Measurement(
                        in.readLong(),
                        Duration.ofNanos(in.readLong()),
                        in.readDouble(),
                        OptionalLong.empty(),
                        in.readDouble(),
                        in.readDouble()));
            }
            return new Checkpoint(games, time, curve, ModelFile.read(rules, in, true, config.memory()));
        });
    }
}
