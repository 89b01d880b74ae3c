package dev.inarow.internal.strategy;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.hold.HoldTable;
import dev.inarow.internal.lines.LineTable;
import dev.inarow.internal.prover.ProverStrategy;
import dev.inarow.internal.search.Strategy;
import dev.inarow.internal.search.Team;
import java.util.function.Supplier;

/** What one of several threads works with, when each searches positions of its own. */
public record Workbench(Board board, Strategy strategy, Team team) {
    /** Makes benches that share one table of this size wherever that is safe, and else have one each. For one thread. */
    public static Supplier<Workbench> supplier(Rules rules, long memory) {
        return supplier(rules, memory, memory);
    }

    /** The same, with another size for the tables that are not shared. */
    public static Supplier<Workbench> supplier(Rules rules, long memory, long memoryEach) {
        boolean shares = !ProverStrategy.suits(rules) || HoldTable.keepsItsWindow(new LineTable(rules));
        Strategies shared = new Strategies(rules, memory);
        return () -> of(rules, (shares ? shared : new Strategies(rules, memoryEach)).get());
    }

    private static Workbench of(Rules rules, Strategy strategy) {
        return new Workbench(rules.newBoard(), strategy, new Team(() -> strategy, 1));
    }
}
