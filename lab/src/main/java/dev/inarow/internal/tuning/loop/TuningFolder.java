package dev.inarow.internal.tuning.loop;

import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import dev.inarow.internal.runtime.store.JobFolder;
import dev.inarow.internal.runtime.store.SafeFile;
import dev.inarow.internal.runtime.store.StoredFile;
import dev.inarow.internal.tuning.selfplay.SelfPlayGame;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The files of a run. The state is written after the round's games and in one step, so a kill loses only that round. */
final class TuningFolder implements Closeable {
    static final String BEST = "best.network";

    private static final StoredFile STATE = new StoredFile("tuning", 1);
    private static final StoredFile GAMES = new StoredFile("selfplay", 1);

    private interface Writing {
        void to(DataOutputStream out) throws IOException;
    }

    private final FeatureSet featureSet;
    private final JobFolder folder;

    TuningFolder(Path path, FeatureSet featureSet) throws IOException {
        this.featureSet = featureSet;
        folder = JobFolder.claim(path, featureSet.name(), "the tuning of an engine");
    }

    Optional<TuningState> readState() throws IOException {
        Path file = folder.path().resolve("state");
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        DataInputStream in = open(STATE, file);
        List<RoundSummary> rounds = new ArrayList<>();
        for (int count = in.readInt(); rounds.size() < count; ) {
            rounds.add(RoundSummary.read(rounds.size() + 1, in));
        }
        return Optional.of(new TuningState(rounds, readNetwork(in, file), readNetwork(in, file)));
    }

    private NnueWeights readNetwork(DataInputStream in, Path file) throws IOException {
        return NnueWeights.of(featureSet, ByteBuffer.wrap(in.readNBytes(in.readInt())), file.toString());
    }

    /** Also writes what is made from the state for the user: the best network, and the curve. */
    void writeState(TuningState state) throws IOException {
        write(STATE, "state", out -> {
            out.writeInt(state.rounds().size());
            for (RoundSummary round : state.rounds()) {
                round.write(out);
            }
            for (byte[] network :
                    List.of(state.best().toBytes(), state.candidate().toBytes())) {
                out.writeInt(network.length);
                out.write(network);
            }
        });
        write(NnueWeights.FORMAT, BEST, out -> out.write(state.best().toBytes()));
        writeText("curve.html", TuningCurve.html(featureSet.name(), state.rounds()));
        writeText("curve.csv", TuningCurve.csv(state.rounds()));
    }

    List<SelfPlayGame> readGames(int round) throws IOException {
        DataInputStream in = open(GAMES, folder.path().resolve(gamesOf(round)));
        List<SelfPlayGame> games = new ArrayList<>();
        while (in.available() > 0) {
            games.add(SelfPlayGame.read(in));
        }
        return games;
    }

    void writeGames(int round, List<SelfPlayGame> games) throws IOException {
        write(GAMES, gamesOf(round), out -> {
            for (SelfPlayGame game : games) {
                game.write(out);
            }
        });
    }

    private static String gamesOf(int round) {
        return String.format(Locale.ROOT, "games-%04d", round);
    }

    private static DataInputStream open(StoredFile kind, Path file) throws IOException {
        return new DataInputStream(new ByteArrayInputStream(kind.read(file).bytes()));
    }

    private void write(StoredFile kind, String name, Writing writing) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        writing.to(new DataOutputStream(body));
        kind.writeInJobFolder(folder.path().resolve(name), featureSet.name(), body.toByteArray());
    }

    private void writeText(String name, String text) throws IOException {
        SafeFile.replace(folder.path().resolve(name), StandardCharsets.UTF_8.encode(text));
    }

    @Override
    public void close() throws IOException {
        folder.close();
    }
}
