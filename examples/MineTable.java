package examples;

import dev.inarow.mining.Miner;
import dev.inarow.mining.MiningResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** Learns a decision tree for the last column of a table, and prints its rules and how well it does on unseen rows. */
public final class MineTable {
    private MineTable() {}

    public static void main(String[] args) throws IOException {
        Path table = Path.of(args.length > 0 ? args[0] : "examples/frost.csv");
        MiningResult result = Miner.builder().folds(5).build().mine(table);
        result.warnings().forEach(System.err::println);
        result.rules().forEach(System.out::println);
        System.out.printf(
                Locale.ROOT,
                "Right on %.0f%% of unseen rows; the commonest class scores %.0f%%.%n",
                100 * result.test().accuracy(),
                100 * result.baseline().accuracy());
    }
}
