package dev.inarow.internal.learning.algorithm;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.learning.model.Model;
import dev.inarow.internal.learning.model.NeuralNet;
import dev.inarow.internal.learning.model.TupleNet;
import dev.inarow.internal.learning.model.ValueTable;
import dev.inarow.internal.text.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The algorithms by name: the kind of model that each trains, its {@link Learner}, and its default settings. */
public enum Algorithm {
    Q("alpha=1..0.2 gamma=0.99 epsilon=1..0.1 temperature=0 starts=0.5"),
    SARSA("alpha=0.4..0.1 gamma=0.99 epsilon=0.4..0 temperature=0 starts=0.9"),
    TD("alpha=1 gamma=0.99 lambda=0 epsilon=1 temperature=0 starts=0.1"),
    MC("alpha=0.2..0.02 gamma=0.99 epsilon=0.4..0 temperature=0 starts=0.9"),
    POLICY("alpha=0.5 gamma=0.99 epsilon=0.2..0.01 starts=0.9"),
    VALUE_ITERATION("gamma=0.99"),
    NTUPLE("alpha=1..0.02 gamma=1 lambda=0.7 epsilon=0.1..0.04 temperature=0 starts=0.9"),
    ZERO("alpha=1..0.2 gamma=1 lambda=0.5 epsilon=0.2 starts=0.5"),
    ZERO_NEURAL("alpha=1..0.01 gamma=1 lambda=0.8 epsilon=0.15 starts=0.9");

    private static final int MAX_CELLS_FOR_A_TABLE = 12;

    private final String defaults;

    Algorithm(String defaults) {
        this.defaults = defaults;
    }

    public static Algorithm named(String name) {
        List<String> words = Arrays.stream(values()).map(Algorithm::word).toList();
        int place = words.indexOf(name.strip().toLowerCase(Locale.ROOT));
        if (place < 0) {
            throw new InputException(
                    "There is no algorithm " + Wording.quote(name) + ". Choose " + Wording.either(words) + ".");
        }
        return values()[place];
    }

    /** Returns the one to take where none is named: a table while it can hold the whole game. */
    public static Algorithm defaultFor(Game game) {
        return game.cells().size() <= MAX_CELLS_FOR_A_TABLE ? TD : NTUPLE;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns a new map of the settings that the algorithm uses, and of no others. */
    public Map<Setting, Schedule> defaults() {
        Map<Setting, Schedule> settings = new TreeMap<>();
        for (String setting : defaults.split(" ", -1)) {
            String[] sides = setting.split("=", -1);
            settings.put(Setting.valueOf(sides[0].toUpperCase(Locale.ROOT)), Schedule.read(sides[1]));
        }
        return settings;
    }

    /** Tells whether it trains a table, which takes one thread, and not a network. */
    public boolean isTabular() {
        return this != NTUPLE && !searches();
    }

    /** Tells whether it learns from a tree search, and so has simulations. */
    public boolean searches() {
        return this == ZERO || this == ZERO_NEURAL;
    }

    /** A neural network's simulations cost more, and it gains more from further games than from longer searches. */
    public int defaultSimulations() {
        return this == ZERO_NEURAL ? 24 : 64;
    }

    public Model newModel(Rules rules, boolean usesSymmetry, long bytes) {
        return switch (this) {
            case Q, SARSA, MC -> new ValueTable(rules, ValueTable.Kind.ACTIONS, usesSymmetry, bytes);
            case TD, VALUE_ITERATION -> new ValueTable(rules, ValueTable.Kind.AFTERSTATES, usesSymmetry, bytes);
            case POLICY -> new ValueTable(rules, ValueTable.Kind.PREFERENCES, usesSymmetry, bytes);
            case NTUPLE, ZERO -> TupleNet.blank(rules, this == ZERO);
            case ZERO_NEURAL -> NeuralNet.untrained(rules);
        };
    }

    public Learner newLearner(Model model, int simulations) {
        return switch (this) {
            case Q -> new QLearning((ValueTable) model);
            case SARSA -> new Sarsa((ValueTable) model);
            case TD -> new TdLambda((ValueTable) model);
            case MC -> new MonteCarlo((ValueTable) model);
            case POLICY -> new PolicyGradient((ValueTable) model);
            case VALUE_ITERATION -> new ValueIteration((ValueTable) model);
            case NTUPLE -> new NTupleTd((TupleNet) model);
            case ZERO -> new AlphaZero(new TupleStudent((TupleNet) model), simulations);
            case ZERO_NEURAL -> new AlphaZero(new NeuralStudent((NeuralNet) model), simulations);
        };
    }
}
