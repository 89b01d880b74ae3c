package dev.inarow.internal.solver.prover.attack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.solver.prover.lines.LineState;
import dev.inarow.internal.solver.prover.lines.LineTable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class CanonicalKeyTest {
    /** Hints trust the hash, and a weak one is the same for positions that differ in just a few stones. */
    @Test
    void positionsThatDifferInAFewStonesDifferInTheirHashes() {
        LineState state = new LineState(new LineTable(SpecReader.read("gomoku")));
        state.place(3, Board.X);
        int mark = state.mark();
        Set<CanonicalKey> keys = new HashSet<>();
        List<Integer> cells = IntStream.range(94, 146).boxed().toList();
        for (int first : cells) {
            for (int second : cells) {
                for (int sides = 0; sides < 4; sides++) {
                    state.place(first, Board.X + sides % 2);
                    if (second != first) {
                        state.place(second, Board.X + sides / 2);
                    }
                    keys.add(new CanonicalKey(state, Board.X));
                    state.undoTo(mark);
                }
            }
        }
        assertThat(keys).hasSizeGreaterThan(5000);
        assertThat(keys.stream().map(CanonicalKey::hash).distinct().count()).isEqualTo(keys.size());
    }
}
