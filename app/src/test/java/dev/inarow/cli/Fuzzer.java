package dev.inarow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.game.Game;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Feeds damaged input to every parser, through the command line. The arguments are a folder to work in, a seed, and the
 * rounds for each kind of input. It prints each case that was neither answered nor refused in a sentence.
 */
final class Fuzzer {
    /** Far longer than any case takes: this only ends a hang. */
    private static final int PATIENCE_SECONDS = 120;

    private static final int LONGEST_ERROR = 2000;
    private static final Pattern LEAK =
            Pattern.compile("Exception|java\\.\\w+\\.|\\bnull\\b|The job does not fit in memory");

    /**
     * In a command, ARG stands for the input, and FILE for a file that holds it. With neither it is standard input.
     *
     * @param work the files of a stopped job, which are laid out afresh in WORK for each case
     * @param name that of the input among them
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared by their contents.
    private record Target(String command, byte[] sample, boolean stored, List<Path> work, String name) {
        Target(String command, byte[] sample, boolean stored) {
            this(command, sample, stored, List.of(), "input");
        }
    }

    private final Path folder;
    private final List<Target> targets = new ArrayList<>();
    private final ExecutorService runner = Executors.newCachedThreadPool(job -> {
        Thread thread = new Thread(null, job, "case", 64 << 20);
        thread.setDaemon(true);
        return thread;
    });
    private int faults;

    private Fuzzer(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Fuzzer fuzzer = new Fuzzer(Path.of(args[0]));
        fuzzer.addNotations();
        fuzzer.addTexts();
        fuzzer.addStoredFiles();
        fuzzer.addCheckpoints();
        for (Target target : fuzzer.targets) {
            fuzzer.fuzz(target, Long.parseLong(args[1]), Integer.parseInt(args[2]));
        }
        System.out.println(fuzzer.targets.size() + " kinds of input, " + fuzzer.faults + " faults");
        System.exit(fuzzer.faults == 0 ? 0 : 1);
    }

    private void addNotations() {
        text(
                "games ARG",
                "mnk:7,6,4,gravity,exact,stones=2",
                "cube:4,3,misere",
                "mnk:9,9,5,renju",
                "caro,misere",
                "mnk:4,4,4,maker-breaker",
                "ultimate:3,3,3,open,tiebreak");
        text("judge gomoku ARG", "h8 i9,j10k11 a1", "moves = [[0,0],[2,0],[1,1]]");
        text("judge connect4 ARG", "4453 4");
        text("judge qubic ARG", "a1.1 b2.3 d4.4");
        text("judge tictactoe --board ARG", ".xo/xxo/o..", "x,x,x,x,o,o,x,o,o,positive");
        text(
                "judge tictactoe --board ARG",
                "array([[0, 1, 2],\n [1, 1, 2],\n [2, 0, 0]])",
                "   | X | O\n---+---+---\n X | X | O\n---+---+---\n O |   |  ",
                "3  .  X  O\n2  X  X  O\n1 (O) .  .\n   a  b  c",
                "⬜❌⭕\n❌❌⭕\n⭕⬜⬜");
        text("solve tictactoe --line ARG", "xx./.../... o c3");
        text("judge ultimate:2,2,2 ARG", "x.../..../..../.... o:b1 c1");
        text("judge connect6 ARG", "1.j10 2.i9l10 3.a1_a2");
        text("judge cube:2,3 --board ARG", "x./..|../..");
        text(
                "move tictactoe --time 50ms --nodes 500 --agent ARG",
                "mcts,sims=100,proofs=off",
                "alphabeta,depth=3,time=1s",
                "engine,level=3");
        text("solve tictactoe --time ARG", "1.5s");
        text("solve tictactoe --nodes ARG", "25k");
        text("train mnk:2,2,2 --games 10 --out OUT --alpha ARG", "0.5..0.1");
        text(
                "ask tictactoe --nodes 300k ARG",
                "∀P (Ply(P) < 2 → ∃M ¬CrossesWins(ResultingPosition(P, M)))",
                "Wins(P) := exists M Over(ResultingPosition(P, M))\nnot Wins(P0) or Ply(P0) = 0",
                "(a) ∃M_1 ∀M_2 ∃M_3 (CrossesWins(…)) ∨ … ∨ ∃M_1 … ∃M_7 (CrossesWins(…))\nb) ¬(a) ∧ ∃M1, ..., M3 Over(ResultingPosition(P0, M1, ..., M3))",
                "Won(P) := ∃L ∀C ∈ L Content(P, C) = X\nWin(P) := Won(P) ∨ ∃M1 ∀M2 Win(…)\nWin(P0) ∨ Ply(P) = 1 ∨ … ∨ Ply(P) = 4");
    }

    private void addTexts() {
        text(
                "solve tictactoe --batch FILE --expect",
                "b2 a1 draw\n# a note\n\"[[0,0],[1,1]]\";draw\n.xo/xxo/o.. win\n");
        text(
                "judge gomoku --record FILE",
                "(;GM[4]FF[4]SZ[15]PB[A \\] b]IG[mnk:15,15,5]AB[aa]AW[bb]PL[B];B[hh](;W[ii];B[jj])(;W[cc]))(;SZ[15];B[ab])",
                "Piskvorky 15x15, 11:11, 0\n8,8,5\n9,9,7\n1,15,0\nfirst\nsecond\n-1\n",
                "first\nsecond\n7,7,0\n8,8,10\n",
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?><database><players><player id=\"1\" name=\"A\" surname=\"B\"/></players>"
                        + "<games><game id=\"1\" black=\"1\" white=\"1\" bresult=\"1\"><move>h8 i9 j8</move></game></games></database>");
        for (String renlib :
                List.of("037001e0", "ff52656e4c6962ff0300ffffffffffffffffffff000861086200780069800148686900007740")) {
            targets.add(new Target("judge gomoku --record FILE", HexFormat.of().parseHex(renlib), false));
        }
        text("match tictactoe random random --games 2 --openings FILE", "b2 a1\n# corners\na3\n");
        text("play tictactoe --x human --o random", "b2\nundo\nhint\na1\nhelp\nc3\nquit\n");
        text(
                "brain --agent random --seed 1",
                "INFO rule 1\nINFO timeout_turn 50\nSTART 15\nBEGIN\nTURN 0,7\nTAKEBACK 0,7\nRECTSTART 9,8\nBOARD\n3,3,1\n0,4,2\n5,5,2\nDONE\nEND\n",
                "INFO rule 4\nINFO timeout_turn 50\nSTART 9\nSWAP2BOARD\n3,3\n4,4\n5,3\nDONE\nYXSHOWFORBID\nINFO rule 9\nTURN 0,0\nEND\n");
        text(
                "brain --protocol json --agent random --seed 1",
                "{\"game\":\"connect4\",\"moves\":[\"d1\",\"d2\"],\"timeMs\":100}\n");
        text("brain --protocol codingame --agent random --seed 1", "-1 -1\n1\n4 4\n3 3\n2\n0 1\n0 2\n");
        text(
                "brain --protocol connect6 --agent random --seed 1",
                "name\ndepth 3\nnew white\nblack JJ\nwhite AABA\nmove KKLL\nnext\nquit\n");
        String rows = "1.5,x,yes\n2,o,no\n?,x,yes\n4,\"o\",no\n5,x,yes\n6,o,no\n";
        text(
                "mine FILE --folds 2",
                "size,mark,class\n" + rows,
                "@relation r\n@attribute size numeric\n@attribute 'a mark' {x,o}\n@attribute class {yes,no}\n@data\n"
                        + rows + "{0 3,2 no}\n");
    }

    private void addStoredFiles() throws IOException {
        for (String game : List.of("mnk:4,4,4", "mnk:5,4,3", "mnk:4,4,3,gravity", "ultimate:2,2,2")) {
            stored("solve " + game + " --threads 1 --proof FILE", "verify FILE");
            stored("solve " + game + " --threads 1 --proof FILE", "explain " + game + " --no-verify --proof FILE");
        }
        stored("solve mnk:4,4,4 --board x.../..../.oo./.... --to-move o --threads 1 --proof FILE", "verify FILE");
        stored(
                "book mnk:4,4,3,gravity --ply 3 --threads 1 --out FILE",
                "solve mnk:4,4,3,gravity 1 --each --memory 1m --book FILE");
        for (String algorithm : List.of("q", "td", "ntuple", "zero", "zero-neural")) {
            stored(
                    "train mnk:3,2,2 --games 50 --threads 1 --algo " + algorithm + " --out FILE",
                    "move mnk:3,2,2 --agent model,sims=20:FILE");
        }
    }

    private void addCheckpoints() throws IOException {
        stopped("book mnk:4,4,3,gravity --ply 3 --threads 1 --memory 1m --out WORK/book", " --nodes 100", "book.part");
        stopped("dataset mnk:3,2,2 --threads 1 --memory 1m --out WORK/rows", " --nodes 1", "rows.job");
        stopped(
                "census mnk:3,2,3,gravity --threads 1 --checkpoint WORK",
                " --max-ply 3",
                "job",
                "ply-001.count",
                "ply-003-0.positions");
        // Without Spark, the command goes on in parts only where the folder has some.
        Game game = Game.of("mnk:4,3,3");
        Solver.of(game).proveInParts(game.start(), nextWorkFolder(), Monitor.NONE);
        stopped("solve mnk:4,3,3 --threads 1 --memory 1m --proof OUT.proof --checkpoint WORK", "", "000000001.part");
        for (String spec : List.of("mnk:4,4,3,gravity", "mnk:3,3,3,misere", "mnk:5,4,4", "mnk:7,7,4", "mnk:9,8,6")) {
            stopped("solve " + spec + " --threads 1 --memory 1m --checkpoint WORK", " --nodes 300", "snapshot");
        }
        Path lines = Files.writeString(folder.resolve("lines"), "b2\na1 b2\n");
        stopped(
                "solve tictactoe --threads 1 --memory 1m --batch " + lines + " --checkpoint WORK",
                "",
                "000000001.journal");
        stopped(
                "match tictactoe random random --games 4 --sprt -5,5 --save WORK/games.sgf",
                "",
                "games.sgf",
                "games.sgf.job");
        for (String algorithm : List.of("q", "ntuple")) {
            stopped(
                    "train mnk:3,2,2 --games 50 --threads 1 --seeds 2 --out WORK --algo " + algorithm,
                    "",
                    algorithm + "-1.model.checkpoint");
        }
    }

    private Path nextWorkFolder() throws IOException {
        return Files.createDirectories(folder.resolve("sample-" + targets.size()));
    }

    /** Leaves a job unfinished, by a limit or by having its first report fail. */
    private void stopped(String command, String limit, String... names) throws IOException {
        Path work = nextWorkFolder();
        Run.intoClosedPipe(argumentsOf(command + limit, work.resolve("input"), new byte[0]), "");
        try (Stream<Path> listed = Files.list(work)) {
            List<Path> files = listed.toList();
            for (String name : names) {
                targets.add(new Target(
                        command, Files.readAllBytes(work.resolve(name)), !name.endsWith(".sgf"), files, name));
            }
        }
    }

    private void text(String command, String... samples) {
        for (String sample : samples) {
            targets.add(new Target(command, sample.getBytes(UTF_8), false));
        }
    }

    private void stored(String making, String reading) throws IOException {
        Path file = folder.resolve("sample-" + targets.size());
        Run.of(argumentsOf(making, file, new byte[0]), new byte[0], false);
        targets.add(new Target(reading, Files.readAllBytes(file), true));
    }

    private String[] argumentsOf(String command, Path file, byte[] input) {
        return Stream.of(command.split(" ", -1))
                .map(word -> word.equals("ARG")
                        ? new String(input, UTF_8)
                        : word.replace("OUT", folder.resolve("out").toString())
                                .replace("WORK", String.valueOf(file.getParent()))
                                .replace("FILE", file.toString()))
                .toArray(String[]::new);
    }

    private void fuzz(Target target, long seed, int rounds) throws IOException, InterruptedException {
        Mutator mutator = new Mutator(new Random(seed + targets.indexOf(target) * 1_000_003L));
        for (int round = 0; round <= rounds; round++) {
            byte[] input = round == 0
                    ? target.sample()
                    : target.stored() ? mutator.stored(target.sample()) : mutator.text(target.sample());
            Optional<String> fault = faultOf(target, input, round == 0);
            if (fault.isPresent()) {
                Path kept = Files.write(folder.resolve("fault-" + ++faults), input);
                System.out.println(target.command() + " on " + kept + ": "
                        + fault.get()
                                .substring(0, Math.min(300, fault.get().length()))
                                .strip());
            }
        }
    }

    private Optional<String> faultOf(Target target, byte[] input, boolean isWhole)
            throws IOException, InterruptedException {
        Path work = target.work().isEmpty() ? folder : Files.createTempDirectory(folder, "work");
        for (Path file : target.work()) {
            Files.copy(file, work.resolve(file.getFileName()));
        }
        String[] arguments = argumentsOf(target.command(), Files.write(work.resolve(target.name()), input), input);
        try {
            Run run = runner.submit(() -> Run.of(arguments, input, false)).get(PATIENCE_SECONDS, TimeUnit.SECONDS);
            boolean sound = isWhole
                    ? run.code() == (target.command().contains("--sprt") ? 3 : 0)
                    : run.code() <= 3 && (run.code() != 2 || !(run.out() + run.err()).isBlank());
            boolean clear = !LEAK.matcher(run.err()).find()
                    && run.err().lines().allMatch(line -> line.length() <= LONGEST_ERROR);
            return sound && clear ? Optional.empty() : Optional.of("exit code " + run.code() + ", " + run.err());
        } catch (ExecutionException | TimeoutException failure) {
            return Optional.of(failure.toString());
        }
    }
}
