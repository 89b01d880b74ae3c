package dev.inarow.internal.logic.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.input.InputException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class FormulaTest {
    private static Formula expanded(String text) {
        Definitions definitions = new Definitions();
        List<Statement> statements = FormulaReader.read("t", text);
        statements.stream().filter(Statement::isDefinition).forEach(definitions::add);
        return definitions.expand(statements.get(statements.size() - 1));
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
            exists Q Over(Q)              @  8 @ begins with P
            exists P in Moves(P) true     @ 13 @ Only a move takes a range
            ∃M1 ∀M2 \\ldots ∃M9 true       @  9 @ Write out every quantifier
            Over(ResultingPosition(P, …)) @ 27 @ Write out every quantifier
            Over(P) \\infty                @  9 @ has no meaning
            A(P) := A(P); A(P)            @  9 @ 'A' is not a known name
            A(P) := true; A               @ 15 @ takes 1 argument, not 0
            Over(P) := true; true         @  1 @ built in
            """)
    void anErrorShowsItsPlace(String text, int column, String problem) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("In t, line 1, column " + column + ":")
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
        assertThatThrownBy(() -> NormalForm.of(expanded("true <-> ".repeat(40) + "true")))
                .hasMessageContaining("200,000 parts");
    }
}
