package dev.inarow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the examples of the README and the manual, each page's in order, with the unpacked archive. */
@DisabledOnOs(OS.WINDOWS)
final class ManualIT {
    private static final Pattern BLOCK = Pattern.compile("^```(\\w*)\\n(.*?)^```", Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern EXAMPLE =
            Pattern.compile("^(?:\\$ )?((?:\\./)?inarow [a-z].*|java -jar inarow.*)$", Pattern.MULTILINE);

    /** The examples that take minutes are made smaller. */
    private static final Map<String, String> SHORTER = Map.of(
            "--out caro --time 10m",
            "--out caro --rounds 1 --games 20 --nodes 20",
            "connect4 --ply 8",
            "mnk:4,4,4,gravity --ply 2",
            "--memory 12g",
            "--memory 12m",
            "ntuple --time 5m",
            "ntuple --games 100",
            "--games 100 --time 50ms",
            "--games 2 --time 5ms",
            "alphabeta --time 50ms",
            "alphabeta --time 5ms",
            "--time 300ms",
            "--time 30ms --games 2",
            "--seeds 5",
            "--games 500",
            "--algo q --out",
            "--algo q --games 5000 --out",
            "solve qubic --checkpoint",
            "solve cube:3,3 --checkpoint");

    @TempDir
    static Path place;

    private static Path home;

    @BeforeAll
    static void unpack() throws IOException, InterruptedException {
        home = Program.unpackIn(place);
    }

    static Stream<String> pages() throws IOException {
        try (Stream<Path> manual = Files.list(Program.ROOT.resolve("docs"))) {
            return Stream.concat(
                    Stream.of("README.md"),
                    manual
                            .map(page -> "docs/" + page.getFileName())

                            // AskTest runs the lesson, and compares its answers too.
                            .filter(page -> page.endsWith(".md") && !page.endsWith("lesson.md"))
                            .sorted()
                            .toList()
                            .stream());
        }
    }

    private static List<String> blocksOf(String page, String language) throws IOException {
        return BLOCK.matcher(Files.readString(home.resolve(page)))
                .results()
                .filter(block -> block.group(1).equals(language))
                .map(block -> block.group(2))
                .toList();
    }

    private static ProcessBuilder shell(Path folder, String command) {
        ProcessBuilder builder = Program.in(folder, List.of("sh", "-ec", command));
        builder.environment()
                .merge(
                        "PATH",
                        home.resolve("bin") + ":"
                                + Path.of(Program.tool("java")).getParent(),
                        (old, ours) -> ours + ":" + old);
        return builder;
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyCommandSucceeds(String page, @TempDir Path folder) throws IOException, InterruptedException {
        provideFiles(folder);
        List<String> examples = EXAMPLE.matcher(String.join("", blocksOf(page, "")))
                .results()
                .map(example -> example.group(1))
                // Spark is slow to start, and has SparkIT and ClusterIT.
                .filter(example -> !example.contains("--spark"))
                .toList();
        for (String example : examples) {
            String command = example.replace("./inarow ", "inarow ");
            for (Map.Entry<String, String> shorter : new TreeMap<>(SHORTER).entrySet()) {
                command = command.replace(shorter.getKey(), shorter.getValue());
            }
            // A script, since the JVM could garble the symbols of logic in an argument.
            Files.writeString(
                    folder.resolve("example"), command.endsWith(" serve") ? "exec " + command + " --port 0" : command);
            if (command.endsWith(" serve")) {
                assertServes(shell(folder, ". ./example"));
            } else {
                Run run = Program.run(shell(folder, ". ./example"));
                assertThat(run.code()).as("%s%n%s", command, run.err()).isZero();
            }
        }
    }

    private static void assertServes(ProcessBuilder builder) throws IOException {
        Process server = builder.redirectErrorStream(true).start();
        try {
            assertThat(server.inputReader(UTF_8).readLine()).contains("http://");
        } finally {
            server.destroy();
        }
    }

    /** Puts down what the pages take the reader to have. */
    private static void provideFiles(Path folder) throws IOException {
        Files.copy(home.resolve("lib/inarow-checker.jar"), folder.resolve("inarow-checker.jar"));
        Files.copy(
                home.resolve("examples/lesson.logic"),
                Files.createDirectory(folder.resolve("examples")).resolve("lesson.logic"));
        assertThat(Files.writeString(folder.resolve("pbrain-other"), "#!/bin/sh\nexec inarow brain --agent random\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        Files.writeString(folder.resolve("list.txt"), "h8 i9 j8\n");
        Files.writeString(folder.resolve("Test_L2_R2"), "445566 18\n");
        Files.writeString(
                folder.resolve("game.sgf"), "(;SZ[15];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[kh];W[ag];B[lh])");
        Files.writeString(folder.resolve("club.sgf"), "(;B[hh])(;B[hh];W[aa];B[ih];W[ac];B[jh];W[ae])");
        String boards = Run.of("dataset tictactoe --final --format uci").out();
        Files.writeString(folder.resolve("tic-tac-toe.data"), boards);
        Files.writeString(folder.resolve("FILE"), boards);
        try (OutputStream out = Files.newOutputStream(folder.resolve("survey.xlsx"));
                Workbook book = new Workbook(out, "test", "1.0")) {
            Worksheet sheet = book.newWorksheet("Answers");
            for (int row = 0; row <= 700; row++) {
                List<String> cells = row == 0
                        ? List.of("id", "date", "answer", "age")
                        : List.of("r" + row, "May", row % 7 < 3 ? "yes" : "no", "" + row % 7);
                for (int column = 0; column < cells.size(); column++) {
                    sheet.value(row, column, cells.get(column));
                }
            }
        }
    }

    /** Each piece is a block of its own, and may use the names that an earlier one brought in. */
    @Test
    void everyPieceOfJavaRuns(@TempDir Path folder) throws IOException, InterruptedException {
        provideFiles(folder);
        List<String> pieces = new ArrayList<>();
        for (String page : pages().toList()) {
            pieces.addAll(blocksOf(page, "java"));
        }
        String imports = ArchitectureTest.apiPackages()
                .map(name -> "import " + name + ".*;")
                .collect(Collectors.joining());
        Files.writeString(
                folder.resolve("Pieces.java"),
                imports + """
   import java.nio.file.Path;
   import java.time.Duration;
   import java.util.*;
   class Pieces {
       static Game game = Game.of("tictactoe");
       static Position position = game.start();
       static Solver solver = Solver.of(game);
       static Path file = Path.of("a.proof");
       public static void main(String[] args) throws Exception {
   """
                        + pieces.stream()
                                .map(piece -> "{" + piece + "System.out.println(\"ran\");}")
                                .collect(Collectors.joining())
                        + "}}");
        assertThat(Program.output(shell(folder, "java -cp '" + home.resolve("lib/inarow.jar") + "' Pieces.java"), "")
                        .lines())
                .filteredOn("ran"::equals)
                .hasSameSizeAs(pieces);
    }
}
