package dev.inarow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.internal.runtime.budget.JobClock;
import dev.inarow.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs every long command on the most extreme boards, by a clock that moves on each time it is read. Work that never looks
 * at the clock does not end, and work that goes on after looking reads it too often.
 */
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class BudgetsTest {
    private static final Duration TICK = Duration.ofMillis(100);
    private static final int TICKS_BEFORE_CTRL_C = 10;

    /** Each of a command's stages may look at the clock a few times before it gives up. Its helper threads are not counted. */
    private static final int MAX_TICKS = 200;

    private static final List<String> BOARDS = List.of(
            "mnk:256,256,5",
            "mnk:1,65536,2,gravity",
            "mnk:65536,1,30000",
            "mnk:128,128,6,stones=2,misere",
            "cube:3,9",
            "ultimate:16,16,5");

    /** Their --time is for the whole run. */
    private static final List<String> JOBS = List.of(
            "perft GAME 50",
            "solve GAME --each --distance --memory 1m",
            "solve GAME --proof FILE --memory 1m",
            "solve GAME --checkpoint FILE --memory 1m",
            "book GAME --ply 9 --out FILE --memory 1m",
            "atlas GAME --memory 1m",
            "ask GAME Over(P) --count",
            "census GAME",
            "odds GAME",
            "dataset GAME --ply 9 --out FILE",
            "move GAME --agent engine --memory 1m",
            "move GAME --agent mcts --memory 1m",
            "train GAME --out FILE");

    /** Their --time is for one move, or is a stopwatch of their own, so they are stopped only by Ctrl-C. */
    private static final List<String> SERIES = List.of(
            "match GAME random engine --games 1000 --memory 1m",
            "grade GAME --agent random --memory 1m",
            "bench playouts GAME",
            "bench mcts GAME");

    @TempDir
    Path folder;

    private static Stream<String> onEveryBoard(List<String> commands) {
        return commands.stream().flatMap(command -> BOARDS.stream().map(board -> command.replace("GAME", board)));
    }

    static Stream<String> jobs() {
        return onEveryBoard(JOBS);
    }

    static Stream<String> jobsAndSeries() {
        return Stream.concat(jobs(), onEveryBoard(SERIES));
    }

    @ParameterizedTest
    @MethodSource("jobs")
    void endsWhenItsTimeIsUp(String command) {
        assertEnds(command + " --time 1s", Long.MAX_VALUE);
    }

    @ParameterizedTest
    @MethodSource("jobsAndSeries")
    void endsOnCtrlC(String command) {
        assertEnds(command + " --time 1h", TICKS_BEFORE_CTRL_C);
    }

    private void assertEnds(String command, long ticksBeforeCtrlC) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal =
                new Terminal(InputStream.nullInputStream(), out, new PrintStream(err, true, UTF_8), false, false);
        String[] arguments =
                command.replace("FILE", folder.resolve("file").toString()).split(" ", -1);
        AtomicLong ticks = new AtomicLong();
        AtomicLong ownTicks = new AtomicLong();
        Thread own = Thread.currentThread();
        AtomicInteger code = new AtomicInteger();
        JobClock.runWith(
                () -> {
                    long now = ticks.incrementAndGet();
                    ownTicks.addAndGet(Thread.currentThread().equals(own) ? 1 : 0);
                    if (now >= ticksBeforeCtrlC) {
                        terminal.cancel();
                    }
                    return now * TICK.toNanos();
                },
                () -> code.set(Main.run(terminal, arguments)));
        if (code.get() == ExitCode.BAD_INPUT.number) {
            assertThat(err.toString(UTF_8)).as("the one fair refusal").containsPattern("too (large|many)");
        } else {
            assertThat(code.get())
                    .as(err.toString(UTF_8))
                    .isIn(ExitCode.ANSWERED.number, ExitCode.OUT_OF_BUDGET.number);
            assertThat(out.size() + err.size()).as("it says how far it got").isPositive();
        }
        assertThat(ownTicks.get()).isLessThan(MAX_TICKS);
    }
}
