package dev.inarow.internal.arena.agents;

import dev.inarow.input.InputException;
import dev.inarow.internal.heuristic.connect6.Connect6Features;
import dev.inarow.internal.heuristic.gomoku.GomokuFeatures;
import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import dev.inarow.internal.heuristic.pattern.PatternTransfer;
import dev.inarow.internal.runtime.store.StoredFile;
import dev.inarow.internal.text.Wording;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads the networks that users name. A file that cannot be read or does not fit raises an {@link InputException}. */
public final class NetworkFiles {
    private NetworkFiles() {}

    static NnueWeights read(FeatureSet features, String file) {
        return NnueWeights.of(features, open(file), file);
    }

    /** Reads a network for training to start from. For Connect6 it may be Gomoku's. */
    public static NnueWeights readToTrain(FeatureSet features, String file) {
        StoredFile.Contents contents = open(file);
        GomokuFeatures gomoku = new GomokuFeatures();
        return features instanceof Connect6Features connect6 && contents.spec().equals(gomoku.name())
                ? PatternTransfer.of(gomoku, NnueWeights.of(gomoku, contents, file), connect6)
                : NnueWeights.of(features, contents, file);
    }

    private static StoredFile.Contents open(String file) {
        try {
            return NnueWeights.FORMAT.read(Path.of(file));
        } catch (NoSuchFileException | InvalidPathException missing) {
            throw new InputException(
                    "Cannot read the network " + Wording.quote(file) + ": there is no such file.", missing);
        } catch (IOException failure) {
            throw new InputException(
                    "Cannot read the network " + Wording.quote(file) + ": " + failure.getMessage() + ".", failure);
        }
    }
}
