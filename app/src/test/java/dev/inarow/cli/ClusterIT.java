package dev.inarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** A real master and two workers on loopback, from the Maven jars. */
@EnabledIfSystemProperty(named = "inarow.cluster", matches = "true")
final class ClusterIT {
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void stopAll() {
        started.forEach(ClusterIT::kill);
    }

    /** The limit only ends a hang. */
    @Test
    @Timeout(900)
    void aJobOutlivesAWorkerAndTheJobJarCanBeSubmitted() throws Exception {
        Path home = Program.unpackIn(folder);
        int port = freePort();
        String master = "spark://127.0.0.1:" + port;
        Process leader = start("master", sparkClass("master.Master", "--host 127.0.0.1 --webui-port 0 --port " + port));
        await(leader, "master", () -> log("master").contains("ALIVE"));
        Process doomed = startWorker("doomed", master);
        startWorker("survivor", master);

        String census = "census connect4 --max-ply 8 --json";
        ProcessBuilder counting =
                command(List.of(home + "/bin/inarow"), census + " --memory 1m --checkpoint plies --spark " + master);
        Process driver =
                start("driver", counting.redirectOutput(folder.resolve("answer").toFile()));
        await(driver, "driver", () -> Files.exists(folder.resolve("plies/ply-006.count")));
        assertThat(executorLogs("doomed")).contains("Finished task");
        kill(doomed);
        assertThat(folder.resolve("plies/ply-008.count")).doesNotExist();
        assertThat(driver.waitFor()).as(log("driver")).isZero();
        Run counted = new Run(0, Files.readString(folder.resolve("answer")), "");
        assertThat(counted.stableJson()).isEqualTo(Run.of(census).stableJson());

        Run submitted = Program.run(sparkClass(
                "SparkSubmit",
                "--master " + master + " " + folder.relativize(home) + "/lib/inarow-spark.jar"
                        + " solve mnk:6,5,4 --proof 654.proof --json --spark " + master));
        assertThat(submitted.stableJson()).contains("'winner':'x'");
        assertThat(Run.of("verify " + folder.resolve("654.proof")).code()).isZero();
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    private Process startWorker(String name, String master) throws Exception {
        String options = "--host 127.0.0.1 --webui-port 0 --cores 1 --memory 1g --work-dir " + name + " " + master;
        Process worker = start(name, sparkClass("worker.Worker", options));
        await(worker, name, () -> log(name).contains("Successfully registered"));
        return worker;
    }

    private ProcessBuilder sparkClass(String name, String arguments) {
        return command(
                List.of(
                        Program.tool("java"),
                        Program.QUICK_START,
                        "-Xmx1g",
                        "-cp",
                        Program.SPARK_HOME + "/jars/*",
                        "org.apache.spark.deploy." + name),
                arguments);
    }

    private ProcessBuilder command(List<String> program, String arguments) {
        ProcessBuilder builder = Program.in(
                folder,
                Stream.concat(program.stream(), Stream.of(arguments.split(" "))).toList());
        builder.environment().put("SPARK_HOME", Program.SPARK_HOME.toString());
        builder.environment().put("SPARK_SCALA_VERSION", "2.13");
        builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
        builder.environment().put("SPARK_LOCAL_DIRS", folder.toString());
        builder.environment()
                .put(
                        "JDK_JAVA_OPTIONS",
                        QUICK_START + " -Dspark.master.rest.enabled=false -Dspark.shuffle.io.maxRetries=0");
        return builder;
    }

    private Process start(String name, ProcessBuilder builder) throws IOException {
        Process process =
                builder.redirectError(folder.resolve(name + ".log").toFile()).start();
        started.add(process);
        return process;
    }

    private String log(String name) throws IOException {
        return Files.readString(folder.resolve(name + ".log"));
    }

    private String executorLogs(String worker) throws IOException {
        StringBuilder logs = new StringBuilder();
        try (Stream<Path> files = Files.walk(folder.resolve(worker))) {
            for (Path file : files.filter(each -> each.endsWith("stderr")).toList()) {
                logs.append(Files.readString(file));
            }
        }
        return logs.toString();
    }

    private void await(Process process, String name, Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            assertThat(process.isAlive()).as(log(name)).isTrue();
            Thread.sleep(50);
        }
    }

    /** As when a machine fails: its executors go too, and nobody is told. */
    private static void kill(Process process) {
        List<ProcessHandle> executors = process.descendants().toList();
        process.destroyForcibly();
        executors.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }
}
