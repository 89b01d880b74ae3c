package dev.inarow.internal.mining.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.input.InputException;
import dev.inarow.internal.mining.MadeTables;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each file has the attribute that is tried, on line 2, and a class. Rows are given apart by semicolons. */
final class ArffTest {
    private final Warnings warnings = new Warnings();

    private Table read(String attribute, String rows) {
        String text =
                "@relation r\n@attribute " + attribute + "\n@attribute class {y,n}\n@data\n" + rows.replace(";", "\n");
        return MadeTables.read(text.getBytes(UTF_8), Table.Hints.NONE, warnings);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        a {p,q}                 | {};{0 q,1 n};{1 n};{0 ?}        | 2 | p q p -
        a numeric               | {};{0 2.5};{ }, {3}             | 2 | 0 2.5 0
        a real                  | 2.125,y;1,y;1.0,n;1e3,n;-.5,y   | 4 | 2.125 1 1 1000 -0.5
        a INTEGER               | 1.000,y;2,n;?,y                 | 2 | 1 2 -
        a {hid,hId,HID}         | hid,y;hId,n;HID,y               | 3 | hid hId HID
        a {1,1.0,01}            | 1,y;1.0,n;01,y                  | 3 | 1 1.0 01
        a {'?',NA,'#N/A'}       | '?',y;?,n;NA,y;"#N/A",n         | 3 | ? - NA #N/A
        a {'5%','{1}','a,b'}    | '5%',y % why;'{1}',n;'a,b',y    | 3 | 5% {1} a,b
        a string                | 'it\\'s',y;"it's",n;'a\\\\b',y  | 2 | it's it's a\\b
        a date                  | 2024-03-01T09:30:00,y           | 1 | 2024-03-01T09:30
        a date "dd/MM/yy HH:mm" | "01/03/24 00:00",y;?,n          | 1 | 2024-03-01 -
        """)
    void readsValuesAsDeclared(String attribute, String rows, int distinct, String values) {
        Column column = read(attribute, rows).columns().get(0);
        assertThat(IntStream.range(0, column.rows())
                        .mapToObj(row -> column.code(row) == Column.MISSING ? "-" : column.value(row))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(values);
        assertThat(column.values()).hasSize(distinct);
        assertThat(warnings.all()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'fat %' numeric | fat %
        'x{1}' {1,2}    | x{1}
        "it's" real     | it's
        Class{1}        | Class
        """)
    void readsAnyName(String attribute, String name) {
        assertThat(read(attribute, "1,y").columns()).map(Column::name).containsExactly(name, "class");
    }

    @Test
    void readsTheWeightsOfDenseAndSparseRows() {
        assertThat(read("a {p,q}", "p,y,{2};q,n;{0 q}, {0.5};{},{3}").weights()).containsExactly(2.0, 1.0, 0.5, 3.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        bag relational | p,y       | Line 2 declares 'bag' as a relational attribute
        my size real   | 1,y       | A name with a space needs quotation marks
        a {very low}   | very low,y | Line 5 has 3 fields, but the file declares 2 attributes. A value with a space
        class {p}      | p,y       | Line 3 declares 'class' a second time
        a {p,q}        | P,y       | Line 5 has 'P', which is not among the values
        a numeric      | '1,5',y   | Line 5 has '1,5', which is not a number
        a date         | Monday,y  | Line 5 has 'Monday', which is not a date
        a {p,q}        | p,y,{-1}  | Line 5 has the weight '-1'
        a {p,q}        | {0 p,0 q} | Line 5 gives attribute 0 twice
        a {p,q}        | {0 p      | Line 5 is a sparse row, but does not end
        a {p,q}        | 'p,y      | Line 5 has a quotation mark that is never closed
        """)
    void refusesWhatBreaksTheDeclaration(String attribute, String rows, String message) {
        assertThatThrownBy(() -> read(attribute, rows))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
