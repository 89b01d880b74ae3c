package dev.inarow.internal.solver.selection;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.memory.Memory;
import dev.inarow.internal.solver.core.SearchFactory;
import dev.inarow.internal.solver.general.GeneralSearchFactory;
import dev.inarow.internal.solver.gravity.GravitySearchFactory;
import dev.inarow.internal.solver.prover.ProverSearchFactory;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The one place that picks the exact search for a game: the gravity search, else the prover, else the general search.
 * It does so when first asked, so that no table is allocated for an answer that a book has.
 */
public final class SearchSelector implements Supplier<SearchFactory> {

    private final Rules rules;
    private final long memory;
    private @Nullable SearchFactory chosen;

    public SearchSelector(Rules rules, long memory) {
        this.rules = rules;
        this.memory = memory;
    }

    @Override
    public SearchFactory get() {
        if (chosen == null) {
            long bytes = Memory.usableFor(rules, memory);
            chosen = choose(bytes);
        }
        return chosen;
    }

    private SearchFactory choose(long bytes) {
        if (GravitySearchFactory.suits(rules)) {
            return new GravitySearchFactory(rules, bytes);
        }
        return ProverSearchFactory.suits(rules)
                ? new ProverSearchFactory(rules, bytes)
                : new GeneralSearchFactory(rules, bytes);
    }
}
