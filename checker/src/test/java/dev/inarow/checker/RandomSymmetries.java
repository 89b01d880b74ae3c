package dev.inarow.checker;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Proposes maps of the board, whether or not they keep the rules, and collects those that the checker takes. */
final class RandomSymmetries {
    private static final int ATTEMPTS = 24;

    private RandomSymmetries() {}

    /** The identity comes first. */
    static List<Symmetry> acceptedFor(NaiveGame rules, Game game, Random random) {
        List<Symmetry> accepted = new ArrayList<>(List.of(Symmetry.identity(game)));
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            int[] first = accepted.get(random.nextInt(accepted.size())).places();
            int[] then = propose(rules, random);
            int[] map = Arrays.stream(first).map(place -> then[place]).toArray();
            if (accepted.stream().noneMatch(known -> Arrays.equals(known.places(), map))) {
                offer(game, map, accepted);
            }
        }
        return accepted;
    }

    private static void offer(Game game, int[] map, List<Symmetry> accepted) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Arrays.stream(map).forEach(place -> ProofFiles.write(out, place));
        try {
            accepted.add(Symmetry.read(game, new Input(new ByteArrayInputStream(out.toByteArray()))));
        } catch (Flaw expected) {
            // Most maps are no symmetry.
        }
    }

    private static int[] propose(NaiveGame rules, Random random) {
        int axis = random.nextInt(rules.extents.length);
        int otherAxis = (axis + 1) % rules.extents.length;
        int one = random.nextInt(rules.places);
        int another = random.nextInt(rules.places);
        int shape = random.nextInt(8);
        return IntStream.range(0, rules.places)
                .map(place -> {
                    int[] at = rules.coordinates(place);
                    int[] image = at.clone();
                    int last = rules.extents[axis] - 1;
                    switch (shape) {
                        case 0, 1, 2 -> image[axis] = last - at[axis];
                        case 3 -> image[axis] = (at[axis] + 1) % (last + 1);
                        case 4 -> {
                            // Mirrors one row alone.
                            boolean inRow = at[otherAxis] == rules.coordinates(one)[otherAxis];
                            image[axis] = inRow ? last - at[axis] : at[axis];
                        }
                        case 5 -> {
                            image[axis] = at[otherAxis];
                            image[otherAxis] = at[axis];
                        }
                        case 6 -> image = rules.coordinates(place == one ? another : place == another ? one : place);
                        default -> image = rules.coordinates(place == one ? another : place);
                    }
                    return rules.placeAt(image) < 0 ? place : rules.placeAt(image);
                })
                .toArray();
    }
}
