package dev.inarow.internal.mining;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.internal.mining.analysis.ColumnRoles;
import dev.inarow.internal.mining.learner.Examples;
import dev.inarow.internal.mining.table.StepCounter;
import dev.inarow.internal.mining.table.Table;
import dev.inarow.internal.mining.table.ValueLimit;
import dev.inarow.internal.mining.table.Warnings;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.Random;

/** Tables made for tests. */
public final class MadeTables {
    private MadeTables() {}

    public static StepCounter steps() {
        return new StepCounter(new BudgetMeter(Budget.standard(), Monitor.NONE));
    }

    public static Table read(byte[] file, Table.Hints hints, Warnings warnings) {
        return Table.read(file, hints, new ValueLimit(Long.MAX_VALUE, steps()), warnings);
    }

    public static ColumnRoles.Selection select(String text, ColumnRoles roles, Warnings warnings) {
        return roles.select(read(text.getBytes(UTF_8), Table.Hints.NONE, warnings), steps(), warnings);
    }

    public static Examples examples(String text) {
        return select(text, ColumnRoles.DEFAULT, new Warnings()).examples();
    }

    /** Five inputs. The class is yes where the first two agree or the third is p, but for the share that is noise. */
    public static String categories(long seed, int rows, double noise, double missing) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder("one,two,three,four,five,class\n");
        for (int row = 0; row < rows; row++) {
            int[] values = random.ints(5, 0, 3).toArray();
            for (int value : values) {
                text.append(random.nextDouble() < missing ? '?' : "pqr".charAt(value))
                        .append(',');
            }
            boolean yes = random.nextDouble() < noise ? random.nextBoolean() : values[0] == values[1] || values[2] == 0;
            text.append(yes ? "yes\n" : "no\n");
        }
        return text.toString();
    }

    /** Three numbers and a category. The class is yes where x is under 3, or y is above 12 and the category is p. */
    public static String numbers(long seed, int rows, double noise, double missing) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder("x,y,z,kind,class\n");
        for (int row = 0; row < rows; row++) {
            double[] values = random.ints(3, -20, 80)
                    .mapToDouble(quarters -> quarters / 4.0)
                    .toArray();
            for (double value : values) {
                text.append(random.nextDouble() < missing ? "?" : String.valueOf(value))
                        .append(',');
            }
            char kind = "pqr".charAt(random.nextInt(3));
            boolean yes = random.nextDouble() < noise
                    ? random.nextBoolean()
                    : values[0] < 3 || (values[1] > 12 && kind == 'p');
            text.append(kind).append(yes ? ",yes\n" : ",no\n");
        }
        return text.toString();
    }
}
