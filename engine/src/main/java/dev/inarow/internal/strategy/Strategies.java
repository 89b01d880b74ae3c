package dev.inarow.internal.strategy;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.general.GeneralStrategy;
import dev.inarow.internal.gravity.GravityStrategy;
import dev.inarow.internal.job.Memory;
import dev.inarow.internal.prover.ProverStrategy;
import dev.inarow.internal.search.Strategy;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one place that picks a search for a game. It does so when first asked, as a book may spare the table. */
public final class Strategies implements Supplier<Strategy> {

    private final Rules rules;
    private final long memory;
    private @Nullable Strategy chosen;

    public Strategies(Rules rules, long memory) {
        this.rules = rules;
        this.memory = memory;
    }

    @Override
    public Strategy get() {
        if (chosen == null) {
            long bytes = Memory.usableFor(rules, memory);
            chosen = choose(bytes);
        }
        return chosen;
    }

    private Strategy choose(long bytes) {
        if (GravityStrategy.suits(rules)) {
            return new GravityStrategy(rules, bytes);
        }
        return ProverStrategy.suits(rules) ? new ProverStrategy(rules, bytes) : new GeneralStrategy(rules, bytes);
    }
}
