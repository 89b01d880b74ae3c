package dev.inarow.checker;

import static dev.inarow.checker.ProofFiles.assemble;
import static dev.inarow.checker.ProofFiles.seal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small proofs that each break one condition, and must be refused for it. Each is: moves; winner; symmetries; strategies. */
final class ForgeriesTest {
    @TempDir
    Path folder;

    private Verdict check(String spec, String proof) throws IOException {
        return Checker.check(Files.write(folder.resolve("p"), seal(1, spec, assemble(proof))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mnk:3,1,2          | 2 1 0; 1; 0; REPLIES r2 END 0 0                              | The rival makes a line
            mnk:3,1,2          | 1 0; 0; 0; END                                               | stops short
            mnk:3,1,2          | 2 0 1; 0; 0; m1 END                                          | A move is illegal
            mnk:3,1,3          | 0; 1; 0; FORCED END                                          | not forced
            mnk:7,1,2,stones=2 | 3 0 3 5; 0; 0; FORCED END                                    | not forced
            mnk:3,1,2          | 0; 0; 0; REPLIES r1 REPLIES 1 END r0 END 0 0 0 0 0           | out of turn
            mnk:3,1,2          | 1 0; 0; 0; REPLIES 0                                         | replies are missing
            mnk:3,1,2          | 1 0; 0; 0; REPLIES r2 END 1 END 1 1 0 0                      | Only the first
            mnk:3,1,2          | 1 0; 0; 0; REPLIES r2 END r2 END 1 1 0 0                     | comes twice
            mnk:3,1,2          | 1 0; 0; 0; REPLIES 1 END r2 END 1 1 0 0                      | no answer to b1
            mnk:2,1,2          | 1 0; 0; 0; REPLIES 1 END 0 1 1 1                             | not another empty one
            mnk:2,1,2          | 1 0; 0; 0; REPLIES 1 END 0 1 1 0                             | not another empty one
            mnk:3,1,2          | 0; 2; 0; STEAL 0; PAIRS 1 1 0 END                            | stops short
            mnk:2,1,2          | 1 1; 0; 0; REPLIES 1 END! r0 LIKE 2 0 0 0                    | does not bear
            mnk:7,1,3          | 1 3; 0; 0; REPLIES 1 m2 REPLIES 1 END! r1 END 0 0 0 r6 m2 LIKE 5 | a different position
            mnk:7,1,3          | 1 3; 0; 0; REPLIES 1 m2 REPLIES 1 END! r1 END 0 0 0 r6 m5 REPLIES 1 LIKE 5 | a different position
            """)
    void inAMonotoneGame(String spec, String proof, String reason) throws IOException {
        assertThat(check(spec, proof).toString()).startsWith("Not valid.").contains(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mnk:3,1,2,misere           | 3 1 0 2; 0; 0; REPLIES 0             | after the end
            mnk:4,1,2,misere           | 2 0 3; 1; 0; m1 END                  | A move is illegal
            mnk:3,1,2,exact            | 2 0 1; 0; 0; m1 END                  | A move is illegal
            mnk:3,1,2,exact            | 0; 2; 0; m1 REPLIES 0; FORCED m1 END | not forced
            mnk:3,1,2,exact            | 3 0 1 2; 0; 0; END                   | stops short
            mnk:3,1,2,exact            | 1 0; 0; 0; END                       | stops short
            mnk:3,1,2,exact            | 2 0 1; 0; 0; END                     | stops short
            mnk:3,1,3,exact            | 1 0; 0; 0; END                       | stops short
            mnk:3,1,2,exact            | 0; 2; 0; END; END                    | stops short
            mnk:6,1,2,exact            | 4 0 3 2 5; 0; 0; END                 | stops short
            ultimate:2,1,2             | 0; 0; 0; END                         | stops short
            mnk:3,1,2,exact            | 0; 0; 0; REPLIES 0                   | out of turn
            mnk:3,1,2,exact            | 0; 0; 0; m1 REPLIES r1 END 0         | illegal
            mnk:3,1,2,exact            | 0; 1; 0; REPLIES 0                   | no answer to a1 b1 c1
            ultimate:2,1,2             | 0; 1; 0; FOLLOW_UP 0                 | not sound
            mnk:1,4,3,gravity,exact    | 0; 1; 0; FOLLOW_UP 0                 | not sound
            mnk:1,4,3,gravity,stones=2 | 0; 1; 0; FOLLOW_UP 0                 | not sound
            mnk:1,4,3,gravity          | 0; 2; 0; FOLLOW_UP 0; FOLLOW_UP 0    | cannot always
            mnk:3,1,2,gravity          | 1 0; 0; 0; FOLLOW_UP 2               | no winning cell
            """)
    void inAnyOtherGame(String spec, String proof, String reason) throws IOException {
        assertThat(check(spec, proof).toString()).startsWith("Not valid.").contains(reason);
    }

    /** Each begins with the set-up: what each cell holds; the turn; the small board. The valid ones show what is at stake. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            mnk:3,1,3          | 1 1 0; 0; 0; 0; 0; 0; END                  | Valid: mnk:3,1,3 from the set-up 'xx. x' is a win for X.
            mnk:3,1,3          | 1 1 0; 1; 0; 0; 0; 0; END                  | stops short
            mnk:3,1,3          | 1 1 0; 1; 0; 1 2; 0; 0; END                | stops short
            mnk:3,1,3          | 1 1 0; 0; 0; 1 1; 0; 0; END                | Move 1 of the position is illegal
            mnk:3,1,3          | 1 1 3; 0; 0; 0; 0; 0; END                  | out of range
            mnk:3,1,3          | 1 1 0; 2; 0; 0; 0; 0; END                  | out of range
            mnk:3,1,3          | 1 1 0; 0; 1; 0; 0; 0; END                  | out of range
            mnk:3,1,2          | 0 0 0; 1; 0; 0; 2; 0; STEAL 0; STEAL 0     | needs the move
            mnk:4,1,3          | 0 1 1 0; 1; 0; 0; 2; 0; PAIRS 1 0 3 END; STEAL 0 | stand alike
            mnk:3,1,2          | 2 2 0; 0; 0; 0; 1; 0; END                  | Valid
            mnk:3,1,2          | 2 2 0; 0; 0; 0; 2; 0; END; END             | stops short
            mnk:3,1,2          | 2 2 0; 0; 0; 1 2; 1; 0; END                | Move 1 of the position is illegal
            mnk:3,1,2,misere   | 2 2 0; 0; 0; 0; 1; 0; END                  | stops short
            mnk:4,1,2          | 1 1 2 2; 0; 0; 0; 0; 0; END                | Both sides have a line
            mnk:4,1,2,exact    | 1 1 1 0; 1; 0; 0; 0; 0; END                | stops short
            mnk:3,1,3,exact    | 1 1 0; 1; 0; 0; 2; 0; END; END             | Valid
            mnk:3,1,3,exact    | 1 1 0; 0; 0; 0; 2; 0; END; END             | stops short of its goal, in O's
            mnk:3,1,3,exact    | 1 2 1; 0; 0; 0; 2; 0; END; END             | Valid
            mnk:3,1,3,exact    | 1 2 1; 0; 0; 0; 0; 0; REPLIES 0            | after the end
            mnk:4,1,3,stones=2 | 1 0 0 0; 3; 0; 0; 0; 0; m1 END             | Valid: mnk:4,1,3,stones=2 from the set-up 'x... x:2'
            mnk:4,1,3,stones=2 | 1 0 0 0; 0; 0; 0; 0; 0; m1 END             | stops short
            mnk:1,3,2,gravity  | 0 1 0; 0; 0; 0; 0; 0; END                  | nothing under it
            mnk:1,4,3,gravity  | 1 1 0 0; 0; 0; 0; 2; 0; END; FOLLOW_UP 0   | lets the rival
            mnk:1,4,3,gravity  | 2 0 0 0; 0; 0; 0; 1; 0; FOLLOW_UP 0        | cannot always
            cube:2,3           | 1 0 0 0 0 0 0 2; 1; 0; 0; 1; 0; END        | "Valid: cube:2,3 from the set-up '../x.|.o/.. o' is a win for O."
            ultimate:2,1,2     | 1 1 1 0; 0; 2; 0; 0; 0; END                | Valid: ultimate:2,1,2 from the set-up 'xxx. x:b1'
            ultimate:2,1,2     | 1 1 1 0; 0; 3; 0; 0; 0; END                | out of range
            ultimate:2,1,2     | 1 0 1 0; 0; 1; 0; 0; 0; m3 END             | A move is illegal
            ultimate:4,1,2     | 1 1 2 2 0 0 0 0 0 0 0 0 0 0 0 0; 0; 0; 0; 0; 0; END | Both sides have a line
            ultimate:4,1,2     | 1 1 0 0 1 1 0 0 2 2 0 0 2 2 0 0; 0; 0; 0; 0; 0; END | Both sides have a line
            """)
    void fromASetUp(String spec, String proof, String expected) throws IOException {
        Verdict verdict = Checker.check(Files.write(folder.resolve("p"), seal(2, spec, assemble(proof))));
        assertThat(verdict.toString()).contains(expected);
        assertThat(verdict.isValid()).isEqualTo(expected.startsWith("Valid"));
    }

    /**
     * After c1, O draws with b1. The forgery wins after a pass, claims that win by LIKE once BLOCK has erased X's lines, and
     * then claims by SAME that the dead position after b1 is that one.
     */
    @Test
    void aWinMayNotGiveUpItsLines() throws IOException {
        String forgery =
                "1 2; 0; 0; REPLIES 1 m1 REPLIES 1 END! r3 BLOCK LIKE! 5 0 r0 END 0 0 0 r1 SAME 9 0 0 0 2 0 1 3 1";
        assertThat(check("mnk:4,1,3", forgery).toString()).startsWith("Not valid. Blocking shows no win");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tiny.proof", "ttt-x-wins.proof"})
    void refusesTheKnownForgeries(String name) throws IOException {
        Path file = Path.of(System.getProperty("inarow.data", ""), "forged", name);
        assumeTrue(Files.exists(file));
        assertThat(Checker.check(file).toString()).startsWith("Not valid. Blocking shows no win");
    }
}
