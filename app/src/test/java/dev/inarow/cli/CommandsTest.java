package dev.inarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.game.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

final class CommandsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            games cube:4,3 # 0 # {'name':'qubic','spec':'cube:4,3','cells':64,'lines':76,'linesByKind':{'straight':48,'2d-diagonal':24,'3d-diagonal':4},'symmetries':192}
            judge tictactoe a1 b1 a2 b2 a3 # 0 # {'status':'x','toMove':null,'ply':5,'legal':[],'winningLines':[['a1','a2','a3']],'dead':false,'forbidden':[]}
            judge tictactoe --board .xo/xxo/o.. # 0 # {'status':'pending','toMove':'x','ply':6,'legal':['b1','c1','a3'],'winningLines':[],'dead':false,'forbidden':[]}
            judge tictactoe [[1,1],[2,0],[0,2],[0,1],[0,0],[2,2],[2,1],[1,2]] # 0 # {'status':'pending','toMove':'x','ply':8,'legal':['a2'],'winningLines':[],'dead':true,'forbidden':[]}
            perft tictactoe 3 # 0 # {'counts':[9,72,504],'complete':true}
            perft tictactoe 2 b2 # 0 # {'counts':[8,56],'complete':true}
            perft tictactoe 1 --board .xo/xxo/o.. # 0 # {'counts':[3],'complete':true}
            perft connect4 30 --nodes 100 # 3 # {'counts':[7,49,343],'complete':false}
            solve tictactoe --board .xo/xxo/o.. # 0 # {'value':'win','winner':'x','best':'b1','complete':true,'source':'search'}
            solve tictactoe a1 b1 a2 b2 a3 # 0 # {'value':'loss','winner':'x','plies':0,'best':null,'complete':true,'source':'rules'}
            solve connect4 --distance # 0 # {'value':'win','winner':'x','plies':41,'score':1,'best':'d1','complete':true,'source':'book'}
            solve mnk:2,2,2,gravity 1 --each --distance # 0 # {'value':'loss','winner':'x','plies':2,'score':-1,'best':'a2','evaluations':[{'move':'a2','value':'loss','winner':'x','plies':2,'score':-1},{'move':'b1','value':'loss','winner':'x','plies':2,'score':-1}],'complete':true,'source':'search'}
            solve qubic # 0 # {'value':'win','winner':'x','best':'b2.2','complete':true,'source':'proof'}
            atlas connect6 # 0 # {'spec':'mnk:19,19,6,stones=2','value':'unknown','winner':null,'basis':'open','why':'No proof or source is on record.'}
            atlas mnk:3,4,3 # 0 # {'spec':'mnk:3,4,3','value':'win','winner':'x','basis':'derived','why':'It has the same cells and lines as mnk:4,3,3, which is proved.'}
            solve gomoku --nodes 1 --threads 1 # 3 # {'value':'unknown','winner':null,'bounds':{'atLeast':'draw','atMost':'win','pliesAtLeast':9,'pliesAtMost':null},'best':null,'complete':false,'source':'search'}
            """)
    void answersInJson(String arguments, int code, String json) {
        Run run = Run.of(arguments + " --json");
        assertThat(run.stableJson()).isEqualTo(json);
        assertThat(run.code()).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "[[0,0],[2,0],[1,1],[2,1],[2,2]] # A",
                "moves = [[0,0],[1,1],[0,1],[0,2],[1,0],[2,0]] # B",
                "[[0,0],[1,1],[2,0],[1,0],[1,2],[2,1],[0,1],[0,2],[2,2]] # Draw",
                "[] # Pending"
            })
    void theClassicStyleIsOneWord(String moves, String word) {
        assertThat(Run.of("judge tictactoe " + moves + " --style ab").out()).isEqualTo(word + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            judeg                                     # Did you mean judge?
            judge                                     # Missing required parameter: 'GAME'
            judge (4,4,4)                             # Did you mean mnk:4,4,4
            judge tictactoe b2 b2 --json              # Move 2 ('b2')
            judge tictactoe @moves                    # Move 1 ('@moves')
            judge tictactoe --expect                  # needs --batch
            judge tictactoe b2 --batch -              # leave out the moves
            judge tictactoe --batch no-such-file      # Cannot read no-such-file: there is no such file
            judge tictactoe --batch .                 # Cannot read .:
            perft tictactoe 0                         # must be from 1
            solve tictactoe --time soon               # 'soon' is not a time
            solve tictactoe --time 0                  # more than zero
            solve tictactoe --memory 64               # from 1 MB to 16 GB
            solve gomoku --memory 15g                 # Ask for less memory
            solve tictactoe --threads 0               # from 1 to 256
            solve tictactoe --book pom.xml            # pom.xml is not an inarow book
            book tictactoe --ply 1 --out no/such/dir  # Cannot write no/such/dir
            book tictactoe --ply 1 --out -            # needs a file name
            book tictactoe --ply 1 --out /dev/null/x  # Cannot write
            book tictactoe --ply 1 --out src          # src is a folder
            solve tictactoe --book b --no-book        # contradict
            solve gomoku --proof pom.xml              # exists and is not a proof
            solve gomoku --proof no/such/p            # Cannot write no/such/p
            solve tictactoe --batch - --proof p       # does not go with --batch
            verify no-such-file                       # Cannot check no-such-file: there is no such file
            atlas --quick                             # goes with --prove
            odds tictactoe --x-at-least 60            # not a share such as 0.6
            odds tictactoe --agents random clever     # no agent 'clever'
            dataset tictactoe --ply 10                # from 0 to 9
            dataset tictactoe --out src               # src is a folder
            dataset cube:27,3 --distinct              # too many symmetries
            dataset connect4 --final --memory 1m --format uci # do not fit in the memory
            bench tictactoe                           # Did you mean bench mcts tictactoe or bench playouts tictactoe?
            bench playouts tictactoe --time 0         # more than zero
            book tictactoe --ply 10 --out unused      # from 0 to 9
            """)
    void badInputGetsOneSentenceAndExitCode2(String arguments, String message) {
        Run run = Run.of(arguments);
        assertThat(run.err()).contains(message).hasLineCount(1).doesNotContain("Exception");
        assertThat(run.out()).isEmpty();
        assertThat(run.code()).isEqualTo(2);
    }

    static Stream<String> commands() {
        return GoldenTest.allOf(GoldenTest.parser())
                .map(command -> command.getCommandSpec().qualifiedName().replaceFirst("^inarow ?", ""));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandHasHelpWithAnExample(String command) {
        Run run = Run.of((command + " --help").strip());
        assertThat(run.out()).startsWith(("Usage: inarow " + command).strip()).contains("\nExample");
        assertThat(run.code()).isZero();
    }

    @Test
    void anUnknownOptionIsRepeatedBrieflyAndPlainly() {
        Run run = Run.of("judge qubic -\033" + ".1".repeat(5000));
        assertThat(run.err()).startsWith("Unknown option: '-\\u001b.1").hasSizeLessThan(500);
    }

    @Test
    void listsTheNamedGames() {
        assertThat(Run.of("games --json").objects())
                .hasSameSizeAs(Game.names())
                .allMatch(game -> game.get("name").isTextual());
    }

    @Test
    void completesCommandsOptionsAndGames() {
        assertThat(Run.of("completion").out())
                .contains("_picocli_inarow_bench_playouts", "--no-book", "gomoku-standard");
    }

    @Test
    void buildsABookInTwoRunsAndSolvesFromIt(@TempDir Path folder) {
        String book = "book mnk:5,4,4,gravity --ply 2 --json --threads 1 --out " + folder.resolve("b");
        assertThat(Run.of(book + " --nodes 5000").code()).isEqualTo(3);
        assertThat(Run.of(book).stableJson()).isEqualTo("{'positions':17,'complete':true}");
        String solve = "solve mnk:5,4,4,gravity 3 --json --book " + folder.resolve("b");
        assertThat(Run.of(solve).stableJson()).contains("'value':'draw'", "'source':'book'");
        assertThat(Run.of("solve mnk:5,4,4,gravity 3 --json --no-book").stableJson())
                .contains("'value':'draw'", "'source':'search'");
    }

    @Test
    void aBookIsReplacedOnlyByOneThatHoldsAllOfIt(@TempDir Path folder) {
        String out = " --out " + folder.resolve("b");
        assertThat(Run.of("book tictactoe --ply 2" + out).code()).isZero();
        assertThat(Run.of("book tictactoe --ply 1" + out).err()).contains("to ply 2, so it was left alone");
        assertThat(Run.of("book mnk:4,3,3 --ply 2" + out).err()).contains("a book of mnk:3,3,3");
        assertThat(Run.of("book tictactoe --ply 3" + out).code()).isZero();
    }

    @Test
    void aScoreThatTheBoundsRuleOutIsAMismatch() {
        String solve = "solve connect4 --batch - --expect --no-book --threads 1 --nodes 3000";
        assertThat(Run.of(solve, "4453 19").code()).isEqualTo(1);
        assertThat(Run.of(solve, "4453 -2").code()).isEqualTo(3);
    }

    @Test
    void writesAProofAndVerifiesIt(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("p");
        assertThat(Run.of("solve gomoku --nodes 100 --json --proof " + file).stableJson())
                .endsWith("'proof':null}");
        assertThat(file).doesNotExist();
        Run solved = Run.of("solve tictactoe b2 b1 a1 --json --proof " + file);
        assertThat(solved.object().get("proof").get("bytes").asLong()).isEqualTo(Files.size(file));
        assertThat(Run.of("verify --json " + file).stableJson())
                .startsWith(
                        "{'valid':true,'game':'mnk:3,3,3','moves':['b2','b1','a1'],'value':'loss','winner':'x','steps':");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 30));
        Run cut = Run.of("verify --json " + file);
        assertThat(cut.stableJson()).contains("'valid':false", "'reason':'The file is cut off");
        assertThat(cut.code()).isEqualTo(1);
    }

    @Test
    void theAtlasListsExplainsAndProves() {
        assertThat(Run.of("atlas --json").objects())
                .hasSizeGreaterThan(300)
                .allMatch(entry -> entry.get("winner").isNull()
                        == entry.get("basis").asText().equals("open"));
        assertThat(Run.of("atlas").out()).contains("\n  3   =   X   X", "X   mnk:15,15,5,exact (gomoku-standard)");
        assertThat(Run.of("atlas mnk:4,4,4 --prove --json").stableJson())
                .contains("'winner':'draw','valid':true,'blocks':true");
        assertThat(Run.of("atlas gomoku --prove --nodes 100").code()).isEqualTo(3);
    }

    @Test
    void helpIsAlsoACommand() {
        assertThat(Run.of("help solve")).isEqualTo(Run.of("solve --help"));
    }

    @Test
    void seededPlayoutsRepeat() {
        String playouts = "bench playouts ultimate --games 2000 --json --seed ";
        assertThat(Run.of(playouts + 1).object().get("meanLength"))
                .isEqualTo(Run.of(playouts + 1).object().get("meanLength"))
                .isNotEqualTo(Run.of(playouts + 2).object().get("meanLength"));
    }

    /** Change this number only with a change that is meant to alter the search. */
    @Test
    void theSearchHasItsSignature() {
        assertThat(Run.of("bench --json").object().get("nodes").asLong()).isEqualTo(386_876);
    }
}
