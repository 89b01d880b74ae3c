package dev.inarow.bench;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Detail;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Solver;
import dev.inarow.solve.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "solve",
        description = {
            "Time inarow and its peers on gravity positions, with no book and one table through the set, and check every answer.",
            "A peer reads a line of columns, and prints a line that ends in the score."
        })
final class SolverRace implements Callable<Integer> {
    private static final int WARM_UP_POSITIONS = 6000;
    private static final int WARM_UP_NODES = 1000;
    /** Only a long search wakes other threads and fills the table. */
    private static final int LONG_SEARCH_EVERY = 200;

    private static final int ENDING_EMPTIES = 14;

    private static final int LATE_POSITIONS = 200;
    private static final int LATE_EMPTIES = 36;

    /** The score is null where only the peers can check it. */
    private record Problem(String columns, @Nullable Integer score) {}

    @Parameters(
            paramLabel = "SET",
            description = {
                "A file of lines 'columns score';",
                "or 'empty', for just the value of the empty board;",
                "or 'late', for 200 random positions with 36 empty cells."
            })
    private String set = "";

    @Option(names = "--peer", paramLabel = "COMMAND", description = "May be given more than once.")
    private List<String> peers = new ArrayList<>();

    @Option(names = "--first", paramLabel = "N", description = "Take only the first N lines.")
    private int first = Integer.MAX_VALUE;

    @Option(names = "--game")
    private String spec = "connect4";

    @Option(names = "--megabytes")
    private long megabytes = 64;

    @Option(names = "--threads", description = "More than one also race against one.")
    private int threads = 1;

    @Override
    public Integer call() throws IOException {
        Game game = Game.of(spec);
        warmUp(game);
        List<Problem> problems = problems(game);
        Position ending = QuietPositions.of(game, 1, ENDING_EMPTIES, 1).get(0);
        List<Runner> runners = IntStream.of(threads, 1)
                .distinct()
                .mapToObj(count -> new Runner(game, count, ending))
                .toList();
        // They take turns, so that a drift in the machine's speed hits both alike.
        problems.forEach(problem -> runners.forEach(runner -> runner.solve(problem)));
        System.out.printf("%s, %d positions%n", Path.of(set).getFileName(), problems.size());
        List<Integer> scores = runners.get(0).scores;
        double ours = runners.get(0).millis / problems.size();
        long wrong = mismatches(scores, problems.stream().map(Problem::score).toList());
        System.out.printf(
                "  %11.3f ms each, %d wrong, %,d nodes each: inarow%n",
                ours, wrong, runners.get(0).nodes / problems.size());
        for (Runner alone : runners.subList(1, runners.size())) {
            String name = String.format("inarow on one thread, %,d nodes each", alone.nodes / problems.size());
            wrong += compare(name, alone.scores, alone.millis / problems.size(), scores, ours);
        }
        for (String command : peers) {
            wrong += race(command, ending, problems, scores, ours);
        }
        return wrong == 0 ? 0 : 1;
    }

    private long race(String command, Position ending, List<Problem> problems, List<Integer> ourScores, double ours)
            throws IOException {
        try (Peer peer = new Peer(command)) {
            peer.ask(columnsOf(ending));
            List<Integer> scores = new ArrayList<>();
            long start = System.nanoTime();
            for (Problem problem : problems) {
                int score = (int) peer.ask(problem.columns());
                scores.add(isEmptyBoard() ? Integer.signum(score) : score);
            }
            return compare(command, scores, millisSince(start) / problems.size(), ourScores, ours);
        }
    }

    /** Prints how another did, and counts its answers that differ. */
    private static long compare(
            String name, List<Integer> scores, double millis, List<Integer> ourScores, double ours) {
        long different = mismatches(scores, ourScores);
        System.out.printf(
                "  %11.3f ms each, %d different, %.2f times inarow's time: %s%n",
                millis, different, millis / ours, name);
        return different;
    }

    private boolean isEmptyBoard() {
        return set.equals("empty");
    }

    private List<Problem> problems(Game game) throws IOException {
        if (isEmptyBoard()) {
            return List.of(new Problem("", null));
        }
        if (set.equals("late")) {
            return QuietPositions.of(game, Math.min(first, LATE_POSITIONS), LATE_EMPTIES, 2).stream()
                    .map(position -> new Problem(columnsOf(position), null))
                    .toList();
        }
        return Files.readAllLines(Path.of(set)).stream()
                .limit(first)
                .map(line -> line.split(" ", -1))
                .map(words -> new Problem(words[0], Integer.parseInt(words[1])))
                .toList();
    }

    /** Gets the JVM to compile the solver, with a table of its own and the positions of random games. */
    private void warmUp(Game game) {
        Solver solver = newSolver(game, threads);
        Random random = new Random(1);

        Position position = game.start();
        for (int solved = 0; solved < WARM_UP_POSITIONS; solved++) {
            List<Cell> moves = position.legalMoves();
            position = moves.isEmpty() ? game.start() : position.play(moves.get(random.nextInt(moves.size())));
            long nodes = solved % LONG_SEARCH_EVERY == 0 ? WARM_UP_NODES * LONG_SEARCH_EVERY : WARM_UP_NODES;
            solver.solve(
                    game.parse(columnsOf(position)),
                    Set.of(Detail.DISTANCE),
                    Budget.standard().withNodes(nodes),
                    Monitor.NONE);
        }
    }

    private Solver newSolver(Game game, int threadCount) {
        return Solver.builder(game)
                .noBook()
                .budget(Budget.standard().withThreads(threadCount).withMemory(megabytes << 20))
                .build();
    }

    private static String columnsOf(Position position) {
        return position.moves().stream()
                .map(Cell::column)
                .map(column -> String.valueOf(column + 1))
                .collect(Collectors.joining());
    }

    private static double millisSince(long start) {
        return (System.nanoTime() - start) / 1e6;
    }

    private static long mismatches(List<Integer> scores, List<? extends @Nullable Integer> others) {
        return IntStream.range(0, scores.size())
                .filter(i -> others.get(i) != null && !scores.get(i).equals(others.get(i)))
                .count();
    }

    private final class Runner {
        final List<Integer> scores = new ArrayList<>();
        long nodes;
        double millis;
        private final Game game;
        private final Solver solver;

        /** Like a peer, it sets up its table before the clock starts, on a position that is nearly over. */
        Runner(Game game, int threadCount, Position ending) {
            this.game = game;
            solver = newSolver(game, threadCount);
            solver.solve(ending);
        }

        void solve(Problem problem) {
            long start = System.nanoTime();
            Position position = game.parse(problem.columns());
            Solution solution = isEmptyBoard() ? solver.solve(position) : solver.solve(position, Detail.DISTANCE);
            millis += millisSince(start);
            scores.add(solution.score().orElse(solution.value().compareTo(Value.DRAW)));
            nodes += solution.nodes();
        }
    }
}
