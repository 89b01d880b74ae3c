package dev.inarow.checker;

import static dev.inarow.checker.ProofFiles.assemble;
import static dev.inarow.checker.ProofFiles.seal;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A valid proof must be reported as a proof of just what it proves. */
final class VerdictTest {
    @TempDir
    Path folder;

    private Verdict check(String spec, String proof) throws IOException {
        return Checker.check(Files.write(folder.resolve("p"), seal(1, spec, assemble(proof))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mnk:3,1,2       | 0; 0; 0; m1 FORCED END  | ''        | x    | win  | 3
            mnk:3,1,2       | 1 1; 0; 0; FORCED END   | b1        | x    | loss | 2
            mnk:5,1,2       | 3 0 2 4; 1; 0; END      | a1 c1 e1  | o    | win  | 1
            mnk:3,1,2,exact | 3 0 1 2; 2; 0; END; END | a1 b1 c1  | draw | draw | 2
            cube:2,3        | 2 7 1; 0; 0; END        | b2.2 b1.1 | x    | win  | 1
            ultimate:2,1,2  | 2 3 2; 2; 0; END; END   | d1 c1     | draw | draw | 2
            """)
    void namesTheClaim(String spec, String proof, String moves, String winner, String value, long steps)
            throws IOException {
        Verdict verdict = check(spec, proof);
        assertThat(verdict.reason()).isEmpty();
        assertThat(verdict.game()).hasValue(spec);
        assertThat(String.join(" ", verdict.moves())).isEqualTo(moves);
        assertThat(verdict.winner()).hasValue(winner);
        assertThat(verdict.value()).hasValue(value);
        assertThat(verdict.steps()).isEqualTo(steps);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mnk:3,1,3 | 0; 2; 0; STEAL 0; PAIRS 1 0 1 END      | true  | true
            mnk:3,1,3 | 0; 2; 0; STEAL 0; PAIRS 1 0 1 END END  | false | false
            mnk:7,1,3 | 4 0 2 1 3; 2; 0; m4 END; POTENTIAL     | true  | true
            mnk:7,1,3 | 4 0 2 1 3; 2; 0; m4 END; FORCED m5 END | true  | false
            mnk:4,1,4 | 3 0 1 2; 2; 0; END; STEAL 0            | true  | false
            mnk:5,1,2 | 3 0 2 4; 1; 0; END                     | true  | false
            mnk:3,1,2 | 0; 0; 0; m1 FORCED END                 | true  | false
            """)
    void oOnlyBlocksIfNoStepUsesItsLines(String spec, String proof, boolean valid, boolean blocks) throws IOException {
        Verdict verdict = check(spec, proof);
        assertThat(verdict.isValid()).isEqualTo(valid);
        assertThat(verdict.oBlocks()).isEqualTo(blocks);
    }
}
