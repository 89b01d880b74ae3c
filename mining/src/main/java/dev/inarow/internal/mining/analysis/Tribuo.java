package dev.inarow.internal.mining.analysis;

import dev.inarow.internal.mining.table.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.tribuo.Example;
import org.tribuo.Feature;
import org.tribuo.ImmutableFeatureMap;
import org.tribuo.MutableDataset;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.classification.dtree.CARTClassificationTrainer;
import org.tribuo.classification.dtree.impurity.GiniIndex;
import org.tribuo.classification.ensemble.VotingCombiner;
import org.tribuo.common.tree.Node;
import org.tribuo.common.tree.RandomForestTrainer;
import org.tribuo.common.tree.SplitNode;
import org.tribuo.common.tree.TreeModel;
import org.tribuo.impl.ArrayExample;
import org.tribuo.provenance.SimpleDataSourceProvenance;

/** The learners that Tribuo supplies. They split on numbers, so each value of each column is a feature that is 0 or 1. */
final class Tribuo {
    /** Held here, because a logger that nobody holds forgets its level. */
    private static final Logger LOG = Logger.getLogger("org.tribuo");

    /** Tribuo refuses a row with no features, as one would be whose values are all missing or new. */
    private static final Feature CONSTANT = new Feature("constant", 1);

    /** A node with fewer rows than this is not split. */
    private static final float FEWEST_ROWS = 2;

    static {
        LOG.setLevel(Level.OFF);
    }

    private final Examples examples;
    private final List<SplitTest> questions = new ArrayList<>();
    private final List<List<Feature>> features = new ArrayList<>();

    Tribuo(Examples examples) {
        this.examples = examples;
        for (Column column : examples.inputs()) {
            List<Feature> ofColumn = new ArrayList<>();
            for (int value = 0; value < column.values().size(); value++) {
                ofColumn.add(new Feature(String.valueOf(questions.size()), 1));
                questions.add(new SplitTest.Whether(column, value));
            }
            features.add(ofColumn);
        }
    }

    Tree cart(int[] rows, long seed) {
        TreeModel<Label> model = trainer(1, seed).train(dataset(rows));
        return tree(model.getRoot(), model.getFeatureIDMap(), Sample.of(examples, rows));
    }

    /** Each split chooses among the square root of the number of features, as Breiman advises. */
    Classifier forest(int[] rows, int trees, long seed) {
        MutableDataset<Label> dataset = dataset(rows);
        float share = (float) (1 / Math.sqrt(Math.max(2, dataset.getFeatureMap().size())));
        var forest = new RandomForestTrainer<>(trainer(share, seed), new VotingCombiner(), trees, seed).train(dataset);
        return row -> Integer.parseInt(forest.predict(example(row, LabelFactory.UNKNOWN_LABEL))
                .getOutput()
                .getLabel());
    }

    private static CARTClassificationTrainer trainer(float shareOfFeatures, long seed) {
        return new CARTClassificationTrainer(
                Integer.MAX_VALUE, FEWEST_ROWS, 0, shareOfFeatures, false, new GiniIndex(), seed);
    }

    private MutableDataset<Label> dataset(int[] rows) {
        LabelFactory labels = new LabelFactory();
        MutableDataset<Label> dataset = new MutableDataset<>(new SimpleDataSourceProvenance("table", labels), labels);
        for (int row : rows) {
            dataset.add(example(row, new Label(String.valueOf(examples.label(row)))));
        }
        return dataset;
    }

    private Example<Label> example(int row, Label label) {
        List<Feature> present = new ArrayList<>(List.of(CONSTANT));
        for (int input = 0; input < features.size(); input++) {
            int code = examples.inputs().get(input).code(row);
            if (code != Column.MISSING) {
                present.add(features.get(input).get(code));
            }
        }
        return new ArrayExample<>(label, present);
    }

    private Tree tree(Node<Label> node, ImmutableFeatureMap names, Sample sample) {
        if (!(node instanceof SplitNode<Label> split)) {
            return Tree.leaf(sample);
        }
        SplitTest question =
                questions.get(Integer.parseInt(names.get(split.getFeatureID()).getName()));
        List<Sample> parts = sample.split(question);
        return new Tree(
                sample,
                question,
                List.of(
                        tree(split.getGreaterThan(), names, parts.get(0)),
                        tree(split.getLessThanOrEqual(), names, parts.get(1))));
    }
}
