package dev.inarow.internal.prover;

import dev.inarow.internal.alphabeta.GuessTable;
import dev.inarow.internal.attack.RankingScout;
import dev.inarow.internal.attack.Scout;
import dev.inarow.internal.attack.WinTable;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.general.GeneralStrategy;
import dev.inarow.internal.hold.HoldTable;
import dev.inarow.internal.lines.LineState;
import dev.inarow.internal.lines.LineTable;
import dev.inarow.internal.search.Claims;
import dev.inarow.internal.search.Search;
import dev.inarow.internal.search.Strategy;
import dev.inarow.internal.shape.GomokuScout;
import java.util.function.Function;

/** Sets up the prover, and shares the memory among its tables. */
public final class ProverStrategy implements Strategy {
    private final LineTable lines;
    private final Strategy general;
    private final WinTable wins;
    private final HoldTable holds;
    private final Function<LineState, Scout> scouts;

    public ProverStrategy(Rules rules, long bytes) {
        lines = new LineTable(rules);
        boolean guided = GomokuScout.suits(rules);
        long forGeneral = guided ? bytes / 8 : bytes / 4;
        // A large board is seldom small enough for the search for defences.
        long forHolds = lines.cells <= Long.SIZE ? bytes / 2 : guided ? bytes / 16 : bytes / 8;
        long forGuesses = guided ? bytes / 16 : 0;
        general = new GeneralStrategy(rules, forGeneral);
        holds = new HoldTable(forHolds);
        wins = new WinTable(bytes - forGeneral - forHolds - forGuesses, lines.cells);
        GuessTable guesses = new GuessTable(forGuesses);
        scouts = guided ? state -> new GomokuScout(state, guesses) : RankingScout::new;
    }

    /** Pairings, the potential and stealing all need one stone a turn, on top of monotone rules. */
    public static boolean suits(Rules rules) {
        return LineTable.isMonotone(rules) && rules.stonesPerTurn() == 1 && LineTable.fits(rules);
    }

    public Prover newProver(Claims claims) {
        LineState state = new LineState(lines);
        return new Prover(state, scouts.apply(state), wins, holds, claims);
    }

    @Override
    public Search newSearch(Claims claims) {
        return new ProverSearch(newProver(claims), general.newSearch(claims));
    }

    @Override
    public int pulseInterval() {
        return general.pulseInterval();
    }

    @Override
    public int nodesPerScanNode() {
        return 16;
    }
}
