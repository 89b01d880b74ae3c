package dev.inarow.internal.mining.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.mining.MadeTables;
import dev.inarow.internal.mining.learner.Examples;
import dev.inarow.internal.mining.table.Column;
import dev.inarow.internal.mining.table.Warnings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ColumnRolesTest {
    private static final String BOARDS = "x,x,x,o,o,b,b,b,b,positive\nx,x,b,o,o,o,x,b,b,negative\n".repeat(10);

    private final Warnings warnings = new Warnings();

    private Examples select(String text, String className, String... ignored) {
        return MadeTables.select(text, new ColumnRoles(className, List.of(ignored), null), warnings)
                .examples();
    }

    private static List<String> names(Examples examples) {
        return examples.inputs().stream().map(Column::name).toList();
    }

    @Test
    void obeysTheUsesOfEsx() {
        String text = "a,b,c,d,e\nC,C,C,R,C\nI,O,U,I,D\n" + "p,yes,p,1,p\nq,no,q,2,q\n".repeat(3);
        Examples examples = select(text, null);
        assertThat(examples.target().name()).isEqualTo("b");
        assertThat(names(examples)).containsExactly("a", "d");
        assertThat(warnings.all()).hasSize(2);
        assertThatThrownBy(() -> select(text + "p,no,p,many,p", null))
                .hasMessage("Line 10 has 'many' in column 'd', which is declared to hold numbers.");
    }

    @Test
    void leavesOutRowNumbersAndRowsWithNoClassAndSaysSo() {
        Examples examples = select(
                IntStream.range(0, 30)
                        .mapToObj(row -> row + ",p," + (row == 4 ? "?" : row < 15 ? "yes" : "no"))
                        .collect(Collectors.joining("\n", "id,a,b\n", "")),
                null);
        assertThat(names(examples)).containsExactly("a");
        assertThat(warnings.all())
                .containsExactly(
                        "Left out for want of a class: 1 row, on line 6.",
                        "Column 'id' is left out, because nearly every row has a value of its own.");
    }

    @Test
    void refusesAClassThatNoTwoRowsShare() {
        String text =
                IntStream.range(0, 30).mapToObj(row -> "p," + row).collect(Collectors.joining("\n", "a,id\n", ""));
        assertThatThrownBy(() -> select(text, null)).hasMessageContainingAll("'id' has 30 values", "--class");
    }

    @Test
    void cutsAClassThatIsAMeasurementIntoRangesAndSaysSo() {
        String text = IntStream.range(0, 200)
                .mapToObj(row -> "p," + row / 2 + ".5")
                .collect(Collectors.joining("\n", "a,price\n", ""));
        assertThat(select(text, null).classes()).hasSize(5).startsWith("[0.5..19.5]");
        assertThat(warnings.all()).singleElement().asString().contains("'price' looks like a measurement", "--class");
    }

    @Test
    void keepsAFewNumbersAsTheClassesThatTheyName() {
        assertThat(select("a,grade\n" + "p,1\nq,2\np,3\nq,3.0\n".repeat(5), null)
                        .classes())
                .containsExactly("1", "2", "3");
        assertThat(warnings.all()).isEmpty();
    }

    @Test
    void findsColumnsByNameNumberOrCell() {
        assertThat(names(select(BOARDS, null, "B2", "1", "column9")))
                .containsExactly("b3", "c3", "a2", "c2", "a1", "b1");
        assertThat(select("colour,b\np,q\np,q\n", "COLOUR").target().name()).isEqualTo("colour");
        assertThatThrownBy(() -> select("colour,b\np,q\np,q\n", "color"))
                .hasMessageEndingWith("did you mean 'colour'?");
        assertThatThrownBy(() -> select(BOARDS, null, "d4")).hasMessageStartingWith("There is no column 'd4'");
    }

    @Test
    void warnsOfRowsThatBreakTheRules() {
        select(BOARDS + "x,x,x,x,x,b,b,b,b,positive\nx,x,x,o,o,b,b,b,b,negative\n?,x,x,o,o,b,b,b,b,positive", null);
        assertThat(warnings.all())
                .satisfiesExactly(
                        impossible -> assertThat(impossible).contains("Impossible", "line 21", "X has 5 stones"),
                        mislabelled -> assertThat(mislabelled).contains("line 22", "'negative', but X has won"),
                        unchecked -> assertThat(unchecked).contains("Not checked", "line 23"));
    }

    @Test
    void doesNotTakeACornerOfALargerBoardForAGame() {
        String text = "a1,a2,a3,b1,b2,b3,c1,c2,c3,d1,d2,d3,class\n"
                + "x,b,b,b,b,b,b,b,b,o,b,b,win\nb,b,b,x,o,b,b,b,b,b,b,b,loss\n".repeat(3);
        assertThat(MadeTables.select(text, ColumnRoles.DEFAULT, warnings).boards())
                .isEmpty();
        assertThat(warnings.all()).singleElement().asString().contains("--game");
    }

    @Test
    void takesBlankCellsAsEmptyWhereNothingElseIs() {
        Examples examples =
                select(BOARDS.replace("b,", ",").toUpperCase(Locale.ROOT) + "x,o,x,x,o,o,o,x,x,negative", null);
        assertThat(examples.inputs().get(2).values()).containsExactly("b", "x");
        assertThat(warnings.all()).noneMatch(warning -> warning.contains("rules"));
    }

    @ParameterizedTest
    @CsvSource({"tictactoe,false", "connect4,false", "qubic,false", "'mnk:5,4,3,gravity',true", "'cube:3,3,misere',true"
    })
    void readsCellsByNameInAnyOrder(String spec, boolean mustBeTold) {
        Game game = Game.of(spec);
        ColumnRoles roles = new ColumnRoles(null, List.of(), mustBeTold ? game : null);
        Random random = new Random(1);
        List<Cell> cells = new ArrayList<>(game.cells());
        Collections.shuffle(cells, random);
        StringBuilder text = new StringBuilder(cells.toString().replaceAll("[\\[\\]]", "") + ",class\n");
        for (int row = 0; row < 60; row++) {
            Position position = game.start();
            while (!position.isOver()) {
                position = position.play(position.legalMoves()
                        .get(random.nextInt(position.legalMoves().size())));
            }
            for (Cell cell : cells) {
                text.append(position.stoneAt(cell).map(Object::toString).orElse("b"))
                        .append(',');
            }
            text.append(position.status().name().replace("_WINS", "")).append('\n');
        }
        assertThat(MadeTables.select(text.toString(), roles, warnings)
                        .boards()
                        .orElseThrow()
                        .game())
                .isEqualTo(game);
        assertThat(warnings.all()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"tictactoe,2", "connect4,12", "qubic,22"})
    void readsUnnamedCellsAsTheRefereeReadsARow(String spec, int place) {
        Game game = Game.of(spec);
        String row = "b,".repeat(place) + "x," + "b,".repeat(game.cells().size() - place - 1) + "pending\n";
        assertThat(game.parseBoard(row).moves())
                .containsExactly(game.cell(names(select(row.repeat(3), null)).get(place)));
    }
}
