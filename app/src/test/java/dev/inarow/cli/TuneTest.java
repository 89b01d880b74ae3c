package dev.inarow.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.play.Agents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TuneTest {
    private static final String BRIEFLY = " --games 20 --nodes 20 --threads 1";

    @TempDir
    Path folder;

    @Test
    void aRunGoesOnAndItsNetworkPlays() {
        String tune = "tune mnk:7,7,5,exact --from-scratch --json --out " + folder + BRIEFLY;
        assertThat(Run.of(tune + " --rounds 1").out())
                .startsWith("{\"round\":1,")
                .hasLineCount(1);
        assertThat(Run.of(tune + " --rounds 2").out())
                .startsWith("{\"round\":2,")
                .hasLineCount(1);
        assertThat(Run.of(tune + " --rounds 2").out()).isEmpty();
        String move = "move gomoku h8 h9 --nodes 300 --threads 1 --json --agent engine";
        Run tuned = Run.of(move + ":" + folder.resolve("best.network"));
        assertThat(tuned.code()).isZero();
        assertThat(estimateOf(tuned)).isNotEqualTo(estimateOf(Run.of(move)));
        assertThat(Run.of("move ultimate --agent engine:" + folder.resolve("best.network"))
                        .err())
                .contains("needs one for ultimate");
    }

    private static String estimateOf(Run run) {
        return Pattern.compile("\"estimate\":[\\d.]+")
                .matcher(run.out())
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "connect4 | no network for mnk:7,6,4,gravity",
                "gomoku ultimate | tuned apart",
                "gomoku --games 3 | not 3",
                "gomoku --nodes 9 | not 9",
                "gomoku --rounds 0 | not 0",
                "gomoku --from pom.xml | not an inarow network",
                "gomoku --from missing | no such file",
                "gomoku --from pom.xml --from-scratch | not from both"
            })
    void badInputIsRefusedBeforeAnythingIsWritten(String arguments, String reason) {
        Run run = Run.of("tune " + arguments + " --out " + folder.resolve("run"));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(reason);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void connect6StartsFromWhatGomokuKnows() {
        Path gomoku = Path.of("../engine/src/main/resources/dev/inarow/internal/heuristic/nnue/gomoku.network");
        assertThat(Run.of("tune mnk:9,9,6,stones=2 --rounds 1 --from " + gomoku + " --out " + folder + BRIEFLY)
                        .code())
                .isZero();
        assertThat(Run.of("move connect6 --agent engine:" + gomoku).err()).contains("needs one for connect6");
    }

    @Test
    void aFolderOfOtherFilesIsLeftAlone() throws IOException {
        Files.writeString(folder.resolve("curve.csv"), "mine");
        assertThat(Run.of("tune ultimate --out " + folder + BRIEFLY).err()).contains("left alone");
        assertThat(folder.resolve("curve.csv")).hasContent("mine");
    }

    @Test
    void theServerOpensNoNetworkThatIsNamedLikeAnAgent() {
        assertThatThrownBy(() -> Agents.requireSafe("engine:random", Duration.ofSeconds(1)))
                .hasMessageContaining("opens no file");
    }
}
