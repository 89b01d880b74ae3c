package dev.inarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class FuzzIT {
    @Test
    void damagedInputIsAnsweredOrRefusedInASmallHeap(@TempDir Path folder) throws IOException, InterruptedException {
        List<String> command = List.of(
                Program.tool("java"),
                "-Xmx256m",
                Program.QUICK_START,
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Fuzzer.class.getName(),
                folder.toString(),
                System.getProperty("inarow.fuzz.seed", "1"),
                System.getProperty("inarow.fuzz.rounds", "15"));
        assertThat(Program.output(Program.in(folder, command), "")).endsWith(" 0 faults" + System.lineSeparator());
    }
}
