package dev.inarow.bench;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.mcts.Uct;
import dev.inarow.internal.heuristic.playout.PlayoutRate;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "playouts",
        description = {
            "Count random games a second on one thread, by inarow and by a peer.",
            "The peer plays the same game, and prints a line that ends in its rate."
        })
final class PlayoutRace implements Callable<Integer> {
    @Parameters(paramLabel = "GAME")
    private String spec = "";

    @Option(names = "--peer", paramLabel = "COMMAND")
    private @Nullable String command;

    @Option(names = "--mcts", description = "Count simulations of plain tree search instead, 10,000 a search.")
    private boolean mcts;

    @Override
    public Integer call() throws IOException {
        Rules rules = SpecReader.read(spec);
        Duration time = Duration.ofSeconds(3);
        BudgetMeter meter = new BudgetMeter(Budget.standard(), Monitor.NONE);
        PlayoutRate ours = mcts
                ? Uct.rate(rules, 1, time, Long.MAX_VALUE, meter)
                : PlayoutRate.measure(rules, 1, time, Long.MAX_VALUE, meter);
        System.out.printf("%s: inarow %,.0f a second, %.2f moves each", spec, ours.perSecond(), ours.meanLength());
        if (command != null) {
            try (Peer peer = new Peer(command)) {
                double theirs = peer.nextNumber();
                System.out.printf("; the peer %,.0f; ratio %.1f", theirs, ours.perSecond() / theirs);
            }
        }
        System.out.println();
        return 0;
    }
}
