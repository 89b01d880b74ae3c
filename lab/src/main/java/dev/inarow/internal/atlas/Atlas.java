package dev.inarow.internal.atlas;

import dev.inarow.game.Game;
import dev.inarow.game.Status;
import dev.inarow.internal.atlas.AtlasRow.Basis;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.io.IOException;
import java.util.Comparator;
import java.util.Optional;

/** Says what is known of a game: by proof if it can, else by a rule from a proof, else by citation. */
public final class Atlas {
    private static final String HALES_AND_JEWETT = "Hales and Jewett, Regularity and positional games (1963): ";
    private static final int PAIRED_ON_ANY_BOARD = 9;

    private Atlas() {}

    /** Answers from the records and the rules, without a search. The spec is as {@link Game#spec} spells it. */
    public static AtlasRow lookUp(String spec) {
        Optional<BoardShape> shape = BoardShape.of(spec);
        return AtlasSources.PROVED.stream()
                .filter(proved -> proved.spec().equals(spec))
                .findFirst()
                .map(proved -> AtlasRow.proved(spec, proved.result()))
                .or(() -> shape.flatMap(plain -> sameGame(spec, plain)))
                .or(() -> shape.flatMap(plain -> blocked(spec, plain)))
                .or(() -> cited(spec))
                .or(() -> shape.flatMap(plain -> paired(spec, plain)))
                .orElseGet(() -> open(spec, "No proof or source is on record."));
    }

    /** As {@link #lookUp}, but tries to prove a game that would be open. */
    public static AtlasRow explain(Game game, Budget budget, Monitor monitor) throws IOException {
        AtlasRow known = lookUp(game.spec());
        if (known.basis() != Basis.OPEN) {
            return known;
        }
        AtlasCheck trial = AtlasCheck.of(game, budget, monitor);
        if (trial.isVerified()) {
            return AtlasRow.proved(game.spec(), trial.result());
        }
        return open(game.spec(), "No proof or source is on record, and a short search gave no proof.");
    }

    private static AtlasRow open(String spec, String why) {
        String stealing = BoardShape.of(spec).isPresent() ? " O cannot win, by strategy stealing." : "";
        return new AtlasRow(spec, Status.PENDING, Basis.OPEN, why + stealing);
    }

    private static Optional<AtlasRow> sameGame(String spec, BoardShape shape) {
        return AtlasSources.PROVED.stream()
                .filter(proved -> BoardShape.of(proved.spec()).equals(Optional.of(shape)))
                .findFirst()
                .map(proved -> new AtlasRow(
                        spec,
                        proved.result(),
                        Basis.DERIVED,
                        "It has the same cells and lines as " + proved.spec() + ", which is proved."));
    }

    private static Optional<AtlasRow> blocked(String spec, BoardShape shape) {
        return AtlasSources.PROVED.stream()
                .filter(proved -> proved.blocks()
                        && BoardShape.of(proved.spec())
                                .filter(shape::liesWithin)
                                .isPresent())
                .min(Comparator.comparingInt(
                        proved -> BoardShape.of(proved.spec()).orElseThrow().width()))
                .map(
                        proved -> new AtlasRow(
                                spec,
                                Status.DRAW,
                                Basis.DERIVED,
                                "It is proved that in " + proved.spec()
                                        + " O blocks every line with no threat of its own. This board fits"
                                        + " inside that one and its lines are no shorter, so O blocks here too. O cannot win, by strategy stealing."));
    }

    private static Optional<AtlasRow> cited(String spec) {
        return AtlasSources.CITED.stream()
                .filter(entry -> entry.spec().equals(spec)
                        || (BoardShape.of(spec).isPresent()
                                && BoardShape.of(spec).equals(BoardShape.of(entry.spec()))))
                .findFirst()
                .map(entry -> new AtlasRow(spec, entry.result(), Basis.CITED, entry.why()));
    }

    private static Optional<AtlasRow> paired(String spec, BoardShape shape) {
        int side = shape.width();
        double bound = side % 2 == 0 ? Math.pow(2, shape.dimensions() + 1) - 2 : Math.pow(3, shape.dimensions()) - 1;
        if (shape.isCube() && side >= bound) {
            String rule = side % 2 == 0 ? "an even side of 2^(D+1) - 2" : "an odd side of 3^D - 1";
            return Optional.of(new AtlasRow(
                    spec,
                    Status.DRAW,
                    Basis.CITED,
                    HALES_AND_JEWETT + "O has a pairing in every cube with " + rule + " or more."));
        }
        if (shape.dimensions() == 2 && shape.lineLength() >= PAIRED_ON_ANY_BOARD) {
            return Optional.of(new AtlasRow(
                    spec,
                    Status.DRAW,
                    Basis.CITED,
                    "The pairing of the plane that is due to Hales and Jewett stops nine in a row on any board."));
        }
        return Optional.empty();
    }
}
