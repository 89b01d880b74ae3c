package dev.inarow.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class EllipsisTest {
    private static String read(String text) {
        return Statement.parse(text).toString();
    }

    private static String inLatex(String text) {
        return text.replace("∃", "\\exists ")
                .replace("∀", "\\forall ")
                .replace("∨", "\\vee ")
                .replace("…", "\\dots ")
                .replaceAll("\\w+Wins", "\\\\text{$0}");
    }

    private static String inAscii(String text) {
        return text.replace("∃", "exists ")
                .replace("∀", "forall ")
                .replace("∨", "or")
                .replace("…", "...")
                .replace("_", "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            false @ ∃M_1 ∀M_2 ∃M_3 ∀M_4 ∃M_5 (CrossesWins(…)) ∨ … ∨ ∃M_1 … ∃M_9 (CrossesWins(…))
            false @ ∀M_1 ∃M_2 ∀M_3 ∃M_4 (NoughtsWins(…)) ∨ … ∨ ∀M_1 … ∀M_7 ∃M_8 (NoughtsWins(…))
            true  @ ∃M_1 ∃M_2 ∃M_3 ∃M_4 (NoughtsWins(…)) ∨ … ∨ ∃M_1 … ∃M_8 (NoughtsWins(…))
            """)
    void answersAsCourseNotesState(boolean holds, String text) {
        Game game = Game.of("tictactoe");
        for (String spelling : List.of(text, inAscii(text), inLatex(text))) {
            assertThat(read(spelling)).isEqualTo(read(text)).doesNotContain("…");
            assertThat(ModelChecker.of(game)
                            .ask(Statement.parse(spelling), game.start())
                            .holds())
                    .contains(holds);
        }
    }

    /** On the right, {@code [M1, M2]} is short for {@code (ResultingPosition(P, M1, M2))}. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            ∃M1 ∀M2 … ∃M5 A(…)                          @ ∃M1 ∀M2 ∃M3 ∀M4 ∃M5 A[M1, M2, M3, M4, M5]
            ∃M1 … ∃M3 A(⋯)                              @ ∃M1 ∃M2 ∃M3 A[M1, M2, M3]
            ∃M1 … ∀M4 ∃M5 true                          @ ∃M1 ∀M2 ∃M3 ∀M4 ∃M5 true
            ∃M1 ∀M2, …, M4 true                         @ ∃M1 ∀M2 ∀M3 ∀M4 true
            ∃X1 ∀O1 … ∃X3 A(…)                          @ ∃X1 ∀O1 ∃X2 ∀O2 ∃X3 A[X1, O1, X2, O2, X3]
            ∃M1, …, M3 A(ResultingPosition(P, M1, …, M3)) @ ∃M1 ∃M2 ∃M3 A[M1, M2, M3]
            ∃M1, M2 A(ResultingPosition(P0, …))         @ ∃M1 ∃M2 A(ResultingPosition(P0, M1, M2))
            ∃M1, M2 A(ResultingPosition(…))             @ ∃M1 ∃M2 A[M1, M2]
            ∀P1 ∃M A(…)                                 @ ∀P1 ∃M A(ResultingPosition(P1, M))
            ∃M1 (¬A(…) ∧ ∀M2 A(…))                      @ ∃M1 (¬A[M1] ∧ ∀M2 A[M1, M2])
            ∃M1 A(…) ∨ … ∨ ∃M1 … ∃M3 A(…)               @ (∃M1 A[M1]) ∨ (∃M1, M2 A[M1, M2]) ∨ ∃M1, M2, M3 A[M1, M2, M3]
            (∃M1 ∀M2 A(…)) ∨ ∃M1 … ∃M3 A(…)             @ (∃M1 ∀M2 A[M1, M2]) ∨ ∃M1 ∀M2 ∃M3 A[M1, M2, M3]
            (∃M1 ∀M2 A(…)) ∨ ∃M1 … ∃M3 B(…)             @ (∃M1 ∀M2 A[M1, M2]) ∨ ∃M1 ∃M2 ∃M3 B[M1, M2, M3]
            Ply(P) = 1 ∨ Ply(P) = 3 ∨ … ∨ Ply(P) = 7    @ Ply(P) = 1 ∨ Ply(P) = 3 ∨ Ply(P) = 5 ∨ Ply(P) = 7
            Legal(P, a1) ∧ … ∧ Legal(P, c1)             @ Legal(P, a1) ∧ Legal(P, b1) ∧ Legal(P, c1)
            A1 ∨ … ∨ A3                                 @ A1 ∨ A2 ∨ A3
            """)
    void readsWhatHasOneMeaning(String text, String written) {
        assertThat(read(text))
                .isEqualTo(read(written.replace("[", "(ResultingPosition(P, ").replace("]", "))")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            ∃M1 … ∀M4 true                           @ two readings
            ∀P1 ∀P2 ∃M Over(…)                       @ two readings
            ∃M1 ∀M2 … ∃M8 true                       @ does not end in ∃M8
            ∃M1 ∀M2 … ∃Mn true                       @ nothing says where it ends
            ∃M1 … ∃M999 true                         @ limit of 200
            Over(…)                                  @ no quantifier binds one
            Over(P) ∨ …                              @ needs a first and a last term
            Over(P) ∨ … ∨ Draw(P)                    @ no one series
            Legal(P, a1) ∨ … ∨ Legal(P, c3)          @ no one series
            Ply(P) = 1 ∨ Ply(P) = 3 ∨ … ∨ Ply(P) = 8 @ do not come to
            """)
    void refusesWhatHasNoneOrSeveral(String text, String problem) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(InputException.class).hasMessageContaining(problem);
    }

    @Test
    void aRandomSeriesReadsAsItsTermsWrittenOut() {
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            String pattern = List.of("∃", "∀", "∃∀", "∀∃", "∃∃∀∀", "∀∃∃∀").get(random.nextInt(6));
            int period = pattern.length();
            int shortest = 2 * period + random.nextInt(3);
            int terms = 2 + random.nextInt(4);
            int longest = shortest + (terms - 1) * period;
            String connective = random.nextBoolean() ? " ∨ " : " ∧ ";
            String predicate = random.nextBoolean() ? " CrossesWins(" : " ¬Draw(";
            IntFunction<String> binder = move -> pattern.charAt((move - 1) % period) + "M_" + move + " ";
            String dotted = upTo(shortest, binder) + predicate + "…)" + connective + "…" + connective
                    + upTo(1 + random.nextInt(shortest), binder) + "… " + binder.apply(longest) + predicate + "…)";
            String written = IntStream.range(0, terms)
                    .map(term -> shortest + term * period)
                    .mapToObj(moves -> "(" + upTo(moves, binder) + predicate + "ResultingPosition(P"
                            + upTo(moves, move -> ", M" + move) + ")))")
                    .collect(Collectors.joining(connective));
            assertThat(List.of(dotted, inAscii(dotted), inLatex(dotted)))
                    .map(EllipsisTest::read)
                    .as(dotted)
                    .containsOnly(read(written));
        }
    }

    private static String upTo(int last, IntFunction<String> text) {
        return IntStream.rangeClosed(1, last).mapToObj(text).collect(Collectors.joining());
    }
}
