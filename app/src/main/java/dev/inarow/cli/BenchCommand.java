package dev.inarow.cli;

import dev.inarow.game.Game;
import dev.inarow.job.Budget;
import dev.inarow.report.SignatureReport;
import dev.inarow.solve.Detail;
import dev.inarow.solve.Solver;
import dev.inarow.terminal.Terminal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Print the node-count signature of the search, or measure a speed.",
        footerHeading = "%nExamples:%n",
        footer = {"  inarow bench", "  inarow bench playouts gomoku", "  inarow bench mcts connect4"})
final class BenchCommand implements Subcommand {
    private record Problem(String game, String moves) {}

    /** One for each kind of search and rule. */
    private static final List<Problem> PROBLEMS = List.of(
            new Problem("connect4", "44533621"),
            new Problem("mnk:6,5,4,gravity", ""),
            new Problem("mnk:8,8,4,gravity", "2522267421818568365887857438"),
            new Problem("mnk:5,4,3,gravity,misere", "33"),
            new Problem("mnk:4,4,4", "b2"),
            new Problem("mnk:5,4,4,stones=2", "c2"),
            new Problem("cube:3,3", "a1.1"),
            new Problem("gomoku", "h8 a1 i8 o1 i9 o15 j10 a15"),
            new Problem("ultimate:3,2,2,tiebreak", "a1 b2 d3"));

    private static final Budget BUDGET = Budget.standard().withThreads(1).withMemory(16 << 20);

    @Mixin
    private final Output output;

    private final Terminal terminal;

    BenchCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    @Override
    public Map<String, Subcommand> subcommands() {
        return new TreeMap<>(
                Map.of("playouts", new RateCommand.Playouts(terminal), "mcts", new RateCommand.Simulations(terminal)));
    }

    @Override
    public ExitCode run() {
        long start = System.nanoTime();
        long nodes = 0;
        for (Problem problem : PROBLEMS) {
            Game game = Game.of(problem.game());
            Solver solver = Solver.builder(game).budget(BUDGET).noBook().build();
            nodes += solver.solve(game.parse(problem.moves()), Detail.DISTANCE).nodes();
        }
        output.print(new SignatureReport(nodes, Duration.ofNanos(System.nanoTime() - start)));
        return ExitCode.ANSWERED;
    }
}
