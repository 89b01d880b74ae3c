package dev.inarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.terminal.Terminal;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/**
 * Holds what scripts depend on: each command's options, and its JSON. After a release the two files may gain lines and
 * fields, and lose none. What this test found is left in {@code target}, to compare or to copy.
 */
final class GoldenTest {
    private static final Path KEPT = Path.of("src/test/resources/dev/inarow/cli");
    private static final Pattern WORK =
            Pattern.compile("\"(seconds|\\w+Seconds|perSecond|nodes|bytes|steps)\":[0-9.E-]+");

    @TempDir
    Path folder;

    private static void assertKept(String name, String found) throws IOException {
        Files.writeString(Path.of("target", name), found);
        assertThat(found).isEqualToNormalizingNewlines(Files.readString(KEPT.resolve(name)));
    }

    private static List<String> commands() throws IOException {
        return Files.readAllLines(KEPT.resolve("answers.txt")).stream()
                .filter(line -> line.startsWith("$ "))
                .map(line -> line.substring(2))
                .toList();
    }

    static CommandLine parser() {
        return Main.parser(
                new Terminal(InputStream.nullInputStream(), OutputStream.nullOutputStream(), System.err, false, false),
                "");
    }

    private String output(String command) {
        String here = folder + File.separator;
        Run run = Run.of(
                Stream.of(command.split(" ", -1))
                        .map(word -> word.replace("~/", here))
                        .toArray(String[]::new),
                new byte[0],
                false);
        return run.out().replace(here.replace("\\", "\\\\"), "~/").replace(here, "~/")
                + (run.code() == 0 ? "" : "exit code " + run.code() + "\n");
    }

    /** Turkish has its own capitals, Egypt its own digits, and both their own decimal mark. */
    @ParameterizedTest
    @ValueSource(strings = {"en-US", "tr-TR", "ar-EG"})
    void everyAnswerIsAsKeptInAnyLocale(String language) throws IOException {
        Files.writeString(folder.resolve("batch"), "b2 draw\nb2 b1 loss\nz9 win\n");
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            StringBuilder found = new StringBuilder();
            for (String command : commands()) {
                found.append("$ ")
                        .append(command)
                        .append('\n')
                        .append(WORK.matcher(output(command + " --json")).replaceAll("\"$1\":0"));
                assertThat(output(command))
                        .as(command)
                        .doesNotContainPattern("[ıİ\\u0660-\\u066C]|\\d,\\d\\d?\\b(%| s\\b)");
            }
            assertKept("answers.txt", found.toString());
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void everyCommandWithJsonHasAnAnswer() throws IOException {
        assertThat(commands().stream().map(command -> command.split(" ", -1)[0]))
                .containsAll(parser().getSubcommands().values().stream()
                        .filter(command -> command.getCommandSpec().findOption("--json") != null)
                        .map(CommandLine::getCommandName)
                        // It runs until it is stopped.
                        .filter(name -> !name.equals("serve"))
                        .toList());
    }

    @Test
    void everyOptionIsAsKept() throws IOException {
        assertKept("options.txt", allOf(parser()).map(GoldenTest::optionsOf).collect(Collectors.joining()));
    }

    static Stream<CommandLine> allOf(CommandLine command) {
        return Stream.concat(
                Stream.of(command), command.getSubcommands().values().stream().flatMap(GoldenTest::allOf));
    }

    private static String optionsOf(CommandLine command) {
        String options = command.getCommandSpec().options().stream()
                .flatMap(option -> Stream.of(option.names()))
                .sorted()
                .collect(Collectors.joining(" "));
        return command.getCommandSpec().qualifiedName() + ": " + options + "\n";
    }
}
