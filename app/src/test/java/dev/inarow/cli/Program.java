package dev.inarow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs built files in processes of their own, on the JDK that runs the tests. */
final class Program {
    static final String VERSION = System.getProperty("inarow.version");
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    static final Path SPARK_HOME = ROOT.resolve("spark/target/home");

    /** A process that lives for seconds would spend most of them in the second compiler. */
    static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    private Program() {}

    static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    static ProcessBuilder in(Path folder, List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment()
                .put("INAROW_CACHE", Path.of("target", "cache").toAbsolutePath().toString());
        builder.environment().put("JAVA_OPTS", QUICK_START);
        return builder;
    }

    /** Unpacks the archive in a folder, and returns its home there. */
    static Path unpackIn(Path place) throws IOException, InterruptedException {
        Path archive = ROOT.resolve("app/target/inarow-" + VERSION + ".tar.gz");
        output(in(place, List.of("tar", "-xzf", archive.toString())), "");
        return place.resolve("inarow-" + VERSION);
    }

    /** Runs a process to its end, with its standard error kept in a file so that neither stream can block it. */
    static Run run(ProcessBuilder builder) throws IOException, InterruptedException {
        Path errors = Files.createTempFile(builder.directory().toPath(), "errors", ".txt");
        Process process = builder.redirectError(errors.toFile()).start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), output, Files.readString(errors));
    }

    /** Returns standard output and standard error together, from a run that must succeed. */
    static String output(ProcessBuilder builder, String input) throws IOException, InterruptedException {
        Process process = builder.redirectErrorStream(true).start();
        try (var in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
