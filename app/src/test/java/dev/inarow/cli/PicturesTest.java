package dev.inarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

final class PicturesTest {
    @Test
    void marksTheWinningLineThroughACube() {
        assertThat(Run.of("judge cube:3,3 a1.1 b1.1 b2.2 c1.1 c3.3").out()).isEqualTo("""
                       .1             .2             .3
                 3  .  .  .     3  .  .  .     3  .  . [X]
                 2  .  .  .     2  . [X] .     2  .  .  .
                 1 [X] O  O     1  .  .  .     1  .  .  .
                    a  b  c        a  b  c        a  b  c

                X wins with a line from a1.1 to c3.3.
                """);
    }

    @Test
    void showsWhereUltimateMayBePlayed() {
        assertThat(Run.of("judge ultimate:2,2,2 a1 b1 c1 a2").out()).isEqualTo("""
                 4  *  * | .  .    . .
                 3  *  * | .  .    O .
                   ------+------
                 2 (O) . | .  .
                 1  X  O | X  .
                    a  b   c  d

                A * marks a legal move.
                Boards won by O: a1 (cells a1 to b2)
                Pending: X is to move, and has 4 legal moves.
                """);
    }

    @Test
    void putsEachMovesValueOnTheBoard() {
        assertThat(Run.of("solve tictactoe b2 --each --distance").out()).startsWith("""
                 3   D    L6   D
                 2   L6  (X)   L6
                 1   D    L6   D
                     a    b    c
                """);
    }

    @Test
    void colourAddsNothingButColour() {
        String coloured =
                Run.of("judge connect4 76654554144", new byte[0], true).out();
        assertThat(coloured).contains("\u001b[");
        assertThat(coloured.replaceAll("\u001b\\[[0-9;]*m", "").lines().map(String::stripTrailing))
                .containsExactlyElementsOf(
                        Run.of("judge connect4 76654554144").out().lines().toList());
    }
}
