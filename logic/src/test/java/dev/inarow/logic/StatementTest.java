package dev.inarow.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.input.InputException;
import dev.inarow.internal.logic.syntax.Expansion;
import dev.inarow.internal.logic.syntax.Formula;
import dev.inarow.internal.logic.syntax.Printer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class StatementTest {
    private static Formula expanded(String text) {
        return Expansion.of(Statement.parse(text).asked(), () -> {});
    }

    private static String read(String text) {
        return Printer.UNICODE.print(expanded(text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "not Over(P0) and exists MC1 forall M2 (Draw(ResultingPosition(P, MC1, M2)) -> false)",
                "\uFEFF~Over(P_0) && EXISTS M_C1: for all M_2. Draw(ResultingPosition(P,M_C1,M_2)) => False.",
                "¬Over(P₀)\u00A0∧ ∃MC₁∀M₂[Draw(ResultingPosition(P, MC₁, M₂)) ⇒ ⊥]",
                "$$\\neg\\text{Over}(P\\_0) \\wedge \\\\\n \\exists M_{C1} \\forall M_2 : \\text{Draw}(\\text{ResultingPosition}(P, M_{C1}, M_2)) \\rightarrow \\bot$$",
                "\\begin{align*} &\\lnot \\mathrm{Over}(\\text{P}_0) \\text{ and } \\\\ % why\n &\\exists M\\_{\\text{C1}}\\,\\forall M_{2}\\colon~"
                        + "\\left(\\operatorname{Draw}\\big(\\textit{ResultingPosition}(P, M_{C_1}, M_2)\\big) \\implies \\bot\\right) \\end{align*}"
            })
    void everyNotationReadsAlike(String text) {
        assertThat(read(text)).isEqualTo("¬Over(P0) ∧ ∃MC1 ∀M2 (Draw(ResultingPosition(P, MC1, M2)) → false)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '"', textBlock = """
            ∀P ∀M (Over(P)) ∧ (Legal(P, M))            @ ∀P ∀M (Over(P) ∧ Legal(P, M))
            (∀P Over(P)) ∧ Draw(P)                     @ (∀P Over(P)) ∧ Draw(P)
            ¬∃P Over(P) ∨ Draw(P)                      @ ¬∃P (Over(P) ∨ Draw(P))
            (¬∃P Over(P)) ∨ Draw(P)                    @ ¬(∃P Over(P)) ∨ Draw(P)
            true ∧ ∀P false ∨ true → false             @ true ∧ ∀P ((false ∨ true) → false)
            true ∨ false ∧ true → false → true ↔ true  @ ((true ∨ (false ∧ true)) → (false → true)) ↔ true
            not Ply(P) <= 3                            @ ¬(Ply(P) ≤ 3)
            ∄P1, P2, Over(P1)                          @ ¬∃P1 ∃P2 Over(P1)
            forall P, Ply(P) != 2                      @ ∀P Ply(P) ≠ 2
            exists M in Moves(P) (M = b2.3)            @ ∃M ∈ Moves(P) M = b2.3
            A(M1) := ∃M Legal(P, M) ∧ M = M1; ∀M A(M)  @ ∀M ∃M' (Legal(P, M') ∧ M' = M)
            Won := Over(P); Both := ∀P Won; Both       @ ∀P' Over(P')
            C := ResultingPosition(P0, b2); Over(C)    @ Over(ResultingPosition(P0, b2))
            Over(P) :⇔ ¬Draw(P); Over(P0)              @ ¬Draw(P0)
            A := Over(P); Over(P) := true; A           @ Over(P)
            A := ∃M true; B(M) := A; B(a1)             @ ∃M' true
            A := B; B := true; A                       @ true
            ∃ℓ ∀c ∈ ℓ, c ≠ b2                          @ ∃l ∀c ∈ l c ≠ b2
            \\exists \\ell \\forall C (C \\notin \\ell) @ ∃l ∀C ¬(C ∈ l)
            ∃L ∃C1, C2 ∈ L: C1 = C2                    @ ∃L ∃C1 ∈ L ∃C2 ∈ L C1 = C2
            (a) true; (b) ¬(a) ∨ a; (b)                @ ¬true ∨ true
            A := true; A := not A; A                   @ ¬true
            """)
    void showsHowItWasRead(String text, String read) {
        assertThat(read(text)).isEqualTo(read);
        assertThat(read(read)).isEqualTo(read);
        assertThat(read(Printer.LATEX.print(expanded(text)))).isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '"', textBlock = """
            Over(P) and                   @ 12 @ must come after 'and'
            Over(P) and and Draw(P)       @ 13 @ 'and' cannot come after 'and'
            Over(P) Draw(P)               @  9 @ connective is missing
            Over(P) and (Draw(P)          @ 13 @ never closed
            Over(P))                      @  8 @ closes no bracket
            CrosesWins(P)                 @  1 @ Did you mean CrossesWins?
            crosseswins(P)                @  1 @ Did you mean CrossesWins?
            exist M Over(P)               @  1 @ Did you mean exists?
            Over(P1)                      @  6 @ No quantifier binds it
            Legal(P, B2)                  @ 10 @ lower case: b2
            exists P in Moves(P) true     @ 13 @ takes no range
            Over(ResultingPosition(P, …)) @ 27 @ needs moves in scope
            Over(P) \\infty                @  9 @ has no meaning
            A(P) := A(P); A(P)            @  9 @ does not descend
            A(P) := true; A               @ 15 @ takes 1 argument, not 0
            Ply(P) := true; true          @  1 @ built in
            A := not A; A                 @  1 @ does not descend
            A(P) := ∀P1 A(P1); A(P)       @ 13 @ must descend by moves
            A(P) := A(P0); A(P)           @  9 @ does not descend
            ¬(g)                          @  3 @ no statement has that label
            """)
    void anErrorShowsItsPlace(String text, int column, String problem) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("In the formula, line 1, column " + column + ":")
                .hasMessageContaining(problem)
                .hasMessageEndingWith("\n  " + text + "\n  " + " ".repeat(column - 1) + "^");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '@',
            value = {"not @ ", "( @ )", "exists P @ ", "true -> @ "})
    void nestingStopsAtTheLimit(String opening, String closing) {
        String close = closing == null ? "" : closing;
        assertThat(read((opening + " ").repeat(200) + "true" + close.repeat(200)))
                .contains("true");
        for (int depth : new int[] {202, 50_000}) {
            assertThatThrownBy(() -> read((opening + " ").repeat(depth) + "true" + close.repeat(depth)))
                    .hasMessageContaining("limit of 200");
        }
    }

    @Test
    void whatDoublesAtEachStepStopsAtALimit() {
        assertThatThrownBy(() -> read("A := true\n" + "A := A and A\n".repeat(40) + "A"))
                .hasMessageContaining("200,000 parts");
        assertThatThrownBy(
                        () -> Statement.parse("true <-> ".repeat(40) + "true").normalForm())
                .hasMessageContaining("200,000 parts");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(%s) ", "%s) ", "%s. ", "%s: ", "(%s): ", "(%s)\n  "})
    void readsLabelsAsListsWriteThem(String form) {
        String text = form.formatted("a") + "Over(P)\n" + form.formatted("2") + "not (a)\n  or Draw(P)\n"
                + form.formatted("iv") + "(2) and (a)";
        List<Statement> statements = Statement.parseAll("t", text);
        assertThat(statements)
                .extracting(statement -> statement.label().orElseThrow())
                .containsExactly("a", "2", "iv");
        assertThat(statements.get(2).normalForm()).hasToString("(¬Over(P) ∨ Draw(P)) ∧ Over(P)");
    }

    @Test
    void readsALatexExerciseSheet() {
        String text = """
                \\documentclass[a4paper]{article}
                \\begin{document} \\section*{Logic}
                \\begin{enumerate}
                \\item[(g)] $\\text{Over}(P)$ \\label{over}
                \\item[(h)] \\[ \\neg (g) \\]
                \\end{enumerate} \\end{document}
                """;
        assertThat(Statement.parseAll("t", text))
                .extracting(statement -> statement.label().orElseThrow() + " " + statement.normalForm())
                .containsExactly("g Over(P)", "h ¬Over(P)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Over(P) and",
                "(Over(P)",
                "Over(P))",
                "exists",
                "exists M in Moves(P",
                "Over(P) @",
                "Who wins?",
                "",
                "Ply(P) = 0 or ... or Ply(P) = 999999999",
                "A(P) := A(P)",
                "exists M1 ... Over(...)"
            })
    void aBadStatementLeavesTheRestAlone(String bad) {
        List<Statement> statements =
                Statement.parseAll("t", "(a) Draw(P)\n(b) " + bad + "\n(c) ∃M1 … ∃M2 Over(…)\n(a) ∧ (c)");
        assertThat(statements)
                .extracting(statement -> statement.error().isPresent())
                .containsExactly(false, true, false, false);
        assertThat(statements.get(3).normalForm()).hasToString("Draw(P) ∧ ∃M1 ∃M2 Over(ResultingPosition(P, M1, M2))");
    }
}
