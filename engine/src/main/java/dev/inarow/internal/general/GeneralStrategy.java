package dev.inarow.internal.general;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.search.Claims;
import dev.inarow.internal.search.KeyTable;
import dev.inarow.internal.search.Search;
import dev.inarow.internal.search.Strategy;
import java.util.List;

/** Sets up the search that serves any game. */
public final class GeneralStrategy implements Strategy {
    /** Each symmetry costs time at every move, and past a cube's rigid ones they seldom repay it. */
    private static final int MOST_SYMMETRIES = 48;

    private final Rules rules;
    private final List<int[]> symmetries;
    private final KeyTable table;

    public GeneralStrategy(Rules rules, long bytes) {
        this.rules = rules;
        symmetries = rules.symmetries().subgroup(MOST_SYMMETRIES);
        table = new KeyTable(bytes, PositionKey.wordsFor(rules.newBoard()));
    }

    @Override
    public Search newSearch(Claims claims) {
        Board board = rules.newBoard();

        return new GeneralSearch(board, Tactics.of(board), symmetries, table, claims);
    }

    @Override
    public int pulseInterval() {
        return Math.max(1, Math.min(1024, (1 << 16) / rules.grid().size()));
    }

    /** Most of these games are too large to decide, so a quick win is all that there is to find. */
    @Override
    public int nodesPerScanNode() {
        return 1;
    }
}
