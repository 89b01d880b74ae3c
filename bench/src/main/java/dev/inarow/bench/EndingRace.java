package dev.inarow.bench;

import dev.inarow.agent.Agent;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.play.Agents;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "endings",
        description =
                "Count the positions of the engine's games that are solved in time at each ply, each by a new solver.")
final class EndingRace implements Runnable {
    private static final int RANDOM_PLIES = 4;
    private static final Budget MOVE_BUDGET =
            Budget.standard().withNodes(10_000).withThreads(1).withMemory(4 << 20);

    @Parameters(arity = "1..*", paramLabel = "PLY")
    private List<Integer> plies = new ArrayList<>();

    @Option(names = "--game")
    private String spec = "ultimate";

    @Option(names = "--games")
    private int games = 20;

    @Option(names = "--seconds")
    private int seconds = 10;

    @Option(names = "--threads")
    private int threads = 1;

    @Option(names = "--seed")
    private long seed = 1;

    @Override
    public void run() {
        Game game = Game.of(spec);
        Random random = new Random(seed);
        List<Position> positions = new ArrayList<>();
        while (positions.size() < games) {
            positions.add(play(game, new Random(random.nextLong())));
        }
        for (int ply : plies) {
            race(positions.stream()
                    .filter(end -> end.ply() > ply)
                    .map(end -> end.moves().stream()
                            .limit(ply)
                            .reduce(game.start(), Position::play, (first, second) -> second))
                    .toList());
        }
    }

    private Position play(Game game, Random random) {
        int lastPly = plies.stream().mapToInt(Integer::intValue).max().orElseThrow() + 1;
        Position position = game.start();
        try (Agent engine = Agents.of("engine", game, random.nextLong())) {
            while (!position.isOver() && position.ply() < lastPly) {
                position = position.play(
                        position.ply() < RANDOM_PLIES
                                ? position.legalMoves()
                                        .get(random.nextInt(
                                                position.legalMoves().size()))
                                : engine.choose(position, MOVE_BUDGET, Monitor.NONE)
                                        .move()
                                        .orElseThrow());
            }
        }
        return position;
    }

    private void race(List<Position> positions) {
        Budget budget = Budget.standard().withThreads(threads).withTime(Duration.ofSeconds(seconds));
        StringBuilder times = new StringBuilder();
        int solved = 0;
        long nodes = 0;
        for (Position position : positions) {
            Solution solution = Solver.builder(position.game())
                    .noBook()
                    .budget(budget)
                    .build()
                    .solve(position);
            solved += solution.result().isPresent() ? 1 : 0;
            nodes += solution.nodes();
            times.append(
                    String.format(" %s %.2f", solution.value(), solution.time().toMillis() / 1e3));
        }
        System.out.printf("%d of %d solved, %,d nodes:%s%n", solved, positions.size(), nodes, times);
    }
}
