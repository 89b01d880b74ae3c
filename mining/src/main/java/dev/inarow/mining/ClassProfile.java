package dev.inarow.mining;

import dev.inarow.internal.mining.analysis.Profile;
import dev.inarow.internal.mining.analysis.ValueScores;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A description of the classes over all rows, in the style of ESX. The similarity of two rows, from 0 to 1, is the share
 * of columns in which they agree; numbers agree in part. A score is NaN where there is no other row to compare with.
 */
public final class ClassProfile {
    private final Profile profile;
    private final List<Integer> lines;

    ClassProfile(Profile profile, List<Integer> lines) {
        this.profile = profile;
        this.lines = lines;
    }

    /** Returns the mean similarity of any two rows. */
    public double domainResemblance() {
        return profile.domainResemblance();
    }

    /** Returns, for each class, the mean similarity of two of its rows. */
    public Map<String, Double> resemblances() {
        Map<String, Double> byClass = new LinkedHashMap<>();
        profile.classes().forEach(summary -> byClass.put(summary.name(), summary.resemblance()));
        return Collections.unmodifiableMap(byClass);
    }

    /** Returns each row's mean similarity to the others of its class, by its line in the file. */
    public Map<Integer, Double> typicalities() {
        Map<Integer, Double> byLine = new LinkedHashMap<>();
        for (int row = 0; row < lines.size(); row++) {
            byLine.put(lines.get(row), profile.typicalities().get(row));
        }
        return Collections.unmodifiableMap(byLine);
    }

    /** Lists, class by class, each value that occurs in the class. A column of many numbers is given in five ranges. */
    public List<Entry> values() {
        return profile.classes().stream()
                .flatMap(summary ->
                        summary.values().stream().map(scores -> new Entry(summary.name(), scores, profile.threshold())))
                .toList();
    }

    /** One value of one column, seen from one class. */
    public static final class Entry {
        private final String className;
        private final ValueScores scores;
        private final double threshold;

        private Entry(String className, ValueScores scores, double threshold) {
            this.className = className;
            this.scores = scores;
            this.threshold = threshold;
        }

        public String className() {
            return className;
        }

        public String column() {
            return scores.column();
        }

        public String value() {
            return scores.value();
        }

        /** Counts the rows that have both the value and the class. */
        public double rows() {
            return scores.rows();
        }

        /** Returns P(value | class). */
        public double predictability() {
            return scores.predictability();
        }

        /** Returns P(class | value). */
        public double predictiveness() {
            return scores.predictiveness();
        }

        /** Returns P(value). */
        public double domainPredictability() {
            return scores.domainPredictability();
        }

        /** Tells whether this is the column's commonest value in the class. */
        public boolean isCommonest() {
            return scores.commonest();
        }

        /** Lists verdicts such as "necessary", "highly sufficient" or "near miss: sufficient". */
        public List<String> verdicts() {
            return scores.verdicts(threshold);
        }
    }
}
