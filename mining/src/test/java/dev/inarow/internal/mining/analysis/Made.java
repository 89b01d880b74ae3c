package dev.inarow.internal.mining.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.internal.mining.table.Table;
import dev.inarow.internal.mining.table.Warnings;
import java.util.Random;

/** Tables and plans made for tests. */
final class Made {
    private Made() {}

    static Examples examples(String text) {
        return examples(text, Roles.DEFAULT, new Warnings());
    }

    static Examples examples(String text, Roles roles, Warnings warnings) {
        return roles.from(Table.read(text.getBytes(UTF_8), Table.Hints.NONE, warnings), warnings);
    }

    /** Five inputs. The class is yes where the first two agree or the third is p, but for the share that is noise. */
    static Examples random(long seed, int rows, double noise, double missing) {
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
        return examples(text.toString());
    }

    static MiningPlan folds(ClassifierKind learner, long seed) {
        return new MiningPlan(learner, null, null, false, seed, 15, 0.8);
    }
}
