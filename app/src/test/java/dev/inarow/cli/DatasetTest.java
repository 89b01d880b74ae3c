package dev.inarow.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.inarow.game.Game;
import dev.inarow.internal.runtime.store.StoredFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class DatasetTest {
    @TempDir
    Path folder;

    private static Path data(String name) {
        Path file = Path.of(System.getProperty("inarow.data", ""), name);
        assumeTrue(Files.exists(file), "The public data is not at hand.");
        return file;
    }

    private static String gunzip(Path file) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            return new String(in.readAllBytes(), US_ASCII);
        }
    }

    @Test
    void ticTacToeIsTheUciFile() throws IOException {
        assertThat(Run.of("dataset tictactoe --final --format uci").out())
                .isEqualTo(Files.readString(data("uci/tic-tac-toe.data")));
    }

    /** Returns the lesser of a row's cells and their mirror image. */
    private static String twin(String row) {
        List<String> columns = new ArrayList<>();
        for (int column = 0; column < 7; column++) {
            columns.add(row.replace(",", "").substring(6 * column, 6 * column + 6));
        }
        String plain = String.join("", columns);
        Collections.reverse(columns);
        return Collections.min(List.of(plain, String.join("", columns)));
    }

    @Test
    void connectFourIsTheUciFileUpToOrderAndMirroring() throws IOException {
        Map<String, String> labels = new HashMap<>();
        gunzip(data("uci/connect-4.rebuilt.data.gz")).lines().forEach(row -> labels.put(twin(row), row.substring(84)));
        String command = "dataset connect4 --ply 8 --no-threats --distinct --format uci";
        assertThat(Run.of(command + " --label none")
                        .out()
                        .lines()
                        .map(DatasetTest::twin)
                        .sorted()
                        .toList())
                .isEqualTo(labels.keySet().stream().sorted().toList());
        assertThat(Run.of(command).out().lines())
                .hasSize(labels.size())
                .allMatch(row -> row.substring(84).equals(labels.get(twin(row))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tictactoe --label none                       | 5478
            tictactoe --distinct                         | 765
            tictactoe --final --distinct                 | 138
            tictactoe --final --ply 6                    | 148
            tictactoe --ply 2 --sample 100               | 72
            cube:3,3 --ply 2 --label result --sample 9   | 9
            qubic --final --sample 20 --memory 8m        | 20
            """)
    void writesRowsThatReadBackAsDifferentBoards(String arguments, int rows) {
        Game game = Game.of(arguments.substring(0, arguments.indexOf(' ')));
        assertThat(Run.of("dataset " + arguments + " --format uci")
                        .out()
                        .lines()
                        .map(game::parseBoard)
                        .distinct())
                .hasSize(rows);
    }

    @Test
    void aSampleGoesByItsSeedAlone() {
        String sample = "dataset mnk:4,3,3 --sample 30 --json --threads ";
        assertThat(Run.of(sample + 1).out())
                .isEqualTo(Run.of(sample + 3).out())
                .isNotEqualTo(Run.of(sample + "1 --seed 2").out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"--format csv", "--format arff --label result", "--format uci --final"})
    void mineReadsItAsBoardsAndFindsNoFault(String options) {
        JsonNode findings = Run.of(
                        "mine - --json", Run.of("dataset tictactoe " + options).out())
                .object();
        assertThat(findings.get("game").asText()).isEqualTo("mnk:3,3,3");
        assertThat(findings.get("warnings")).isEmpty();
    }

    @Test
    void hasHeadersAndJsonLines() {
        assertThat(Run.of("dataset mnk:2,2,2 --ply 0").out()).isEqualTo("a2,b2,a1,b1,class\nb,b,b,b,win\n");
        assertThat(Run.of("dataset mnk:2,1,2 --ply 0 --format arff").out())
                .isEqualTo(
                        "@relation mnk-2-1-2\n@attribute a1 {x,o,b}\n@attribute b1 {x,o,b}\n@attribute class {win,loss,draw}\n@data\nb,b,draw\n");
        JsonNode start = Run.of("dataset mnk:3,1,2 --ply 0 --format jsonl").object();
        assertThat(start.toString().replace('"', '\''))
                .isEqualTo(
                        "{'moves':'','cells':'bbb','ply':0,'status':'pending','value':'win','winner':'x','plies':3,'bestMoves':['b1'],'moveValues':{'a1':'draw','b1':'win','c1':'draw'},'class':'win'}");
    }

    @Test
    void aJobStoppedInMidLineResumesToTheSameFile() throws IOException {
        String command = "dataset mnk:4,3,3 --ply 4 --threads 1 --format csv";
        Path file = folder.resolve("rows.gz");
        assertThat(Run.of(command + " --nodes 6000 --out " + file).code()).isEqualTo(3);
        assertThat(file).doesNotExist();
        assertThat(Files.readAllLines(folder.resolve("rows.gz.part"))).hasSizeGreaterThan(2);
        Files.writeString(folder.resolve("rows.gz.part"), "x,o", StandardOpenOption.APPEND);
        assertThat(Run.of(command + " --distinct --out " + file).err()).contains("holds unfinished work on mnk:4,3,3");
        assertThat(Run.of(command + " --out " + file).code()).isZero();
        assertThat(gunzip(file)).isEqualTo(Run.of(command).out());
        assertThat(folder.toFile().list()).containsExactly("rows.gz");
    }

    @Test
    void replacesAFileOfAnotherKindOnlyByForce() throws IOException {
        Path book = folder.resolve("r.book");
        assertThat(Run.of("book tictactoe --ply 1 --out " + book).code()).isZero();
        byte[] before = Files.readAllBytes(book);
        String command = "dataset tictactoe --ply 1 --out " + book;
        assertThat(Run.of(command).err()).contains("is not a data set", "--force");
        assertThat(book).hasBinaryContent(before);
        assertThat(Run.of(command + " --force").code()).isZero();
        assertThat(Files.readAllLines(book)).hasSize(10);
        assertThat(folder.toFile().list()).containsExactly("r.book");
    }

    @Test
    void aSlowerWinIsNoBestMoveButHasTheValueWin() {
        JsonNode row = Run.of("dataset tictactoe --ply 4 --format jsonl").objects().stream()
                .filter(each -> each.get("cells").asText().equals("bbbbxoxob"))
                .findFirst()
                .orElseThrow();
        assertThat(row.get("bestMoves")).hasToString("[\"c3\"]");
        assertThat(row.at("/moveValues/a3").asText()).isEqualTo("win");
    }

    @Test
    void aFileBegunWithoutMoveValuesIsFinishedWithout() throws IOException {
        String command = "dataset tictactoe --ply 1 --format jsonl";
        List<String> rows = Run.of(command)
                .out()
                .replaceAll("\"moveValues\":\\{.*?},", "")
                .lines()
                .toList();
        String options = "final=false ply=1 no-threats=false distinct=false sample=0 seed=1 label=VALUE format=JSONL";
        new StoredFile("dataset-job", 1).write(folder.resolve("rows.job"), "mnk:3,3,3", options.getBytes(US_ASCII));
        Files.writeString(folder.resolve("rows.part"), rows.get(0) + "\n");
        assertThat(Run.of(command + " --out " + folder.resolve("rows")).err()).contains("without the field moveValues");
        assertThat(Files.readAllLines(folder.resolve("rows"))).isEqualTo(rows);
    }
}
