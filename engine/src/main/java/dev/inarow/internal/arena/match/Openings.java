package dev.inarow.internal.arena.match;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.text.Wording;
import dev.inarow.job.Monitor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Gives an opening for each pair of games: a list, then its symmetric images, each with any random moves added. */
public final class Openings {
    private static final int MAX_IMAGES = 48;
    private static final int MAX_TRIES = 200;
    private static final int MAX_REMEMBERED = 1 << 16;

    /** Random stones strewn over a large board would not touch the game, so they fall this near the centre. */
    private static final int CENTRE_RADIUS = 3;

    private final Game game;
    private final Position start;
    private final List<Position> listed;
    private final int randomPlies;
    private final SplittableRandom random;
    private final List<int[]> symmetries;

    /** Empty where the rules themselves limit the moves, as gravity does. */
    private final List<Cell> centre;

    private final Set<List<Cell>> used = new HashSet<>();
    private final List<Position> images = new ArrayList<>();
    private final Set<Position> distinctImages = new HashSet<>();
    private int symmetriesUsed;
    private int next;

    /** With an empty list, games start from the empty board. */
    public Openings(Game game, List<Position> listed, int randomPlies, long seed) {
        if (randomPlies < 0 || randomPlies >= game.cells().size()) {
            throw new InputException("A random opening of " + game + " must have from 0 to "
                    + (game.cells().size() - 1) + " plies, not " + randomPlies + ".");
        }
        for (Position opening : listed) {
            if (!opening.game().equals(game) || opening.isOver()) {
                throw new InputException("The opening " + Wording.quote(opening.toString())
                        + " is not an unfinished game of " + game + ".");
            }
        }
        this.game = game;
        start = game.start();
        this.listed = listed.isEmpty() ? List.of(start) : listed;
        this.randomPlies = randomPlies;
        random = new SplittableRandom(seed);
        centre = randomPlies > 0 && Bridge.rulesOf(game).isAnyEmptyCellLegal() ? centreOf(game) : List.of();
        symmetries = Bridge.rulesOf(game).symmetries().subgroup(listed.isEmpty() ? 1 : MAX_IMAGES);
    }

    /** Once the monitor has cancelled, what it returns is not fit to be played. */
    Position next(Monitor monitor) {
        while (next == images.size() && symmetriesUsed < symmetries.size()) {
            addImages(symmetries.get(symmetriesUsed++));
        }
        next %= images.size();
        Position opening = images.get(next++);
        return randomPlies == 0 ? opening : extend(opening, monitor);
    }

    private void addImages(int[] symmetry) {
        for (Position opening : listed) {
            Position image = start;
            for (Cell move : opening.moves()) {
                image = image.play(game.cells().get(symmetry[move.index()]));
            }
            if (distinctImages.add(image)) {
                images.add(image);
            }
        }
    }

    /** Prefers an opening that is new and that no move ends at once, but a small game soon runs out of those. */
    private Position extend(Position opening, Monitor monitor) {
        if (used.size() == MAX_REMEMBERED) {
            used.clear();
        }
        Position fallback = null;
        for (int tries = 0; tries < MAX_TRIES; tries++) {
            if (monitor.isCancelled()) {
                return opening;
            }
            Position position = withRandomMoves(opening);
            if (position.isOver()) {
                continue;
            }
            boolean quiet = position.legalMoves().stream()
                    .noneMatch(move -> position.play(move).isOver());
            if (quiet && used.add(position.moves())) {
                return position;
            }
            fallback = fallback == null || quiet ? position : fallback;
        }
        if (fallback == null) {
            throw new InputException(
                    "Random openings of " + Wording.count(randomPlies, "move") + " end the game. Ask for fewer.");
        }
        return fallback;
    }

    /** Adds the random moves, and as many more as end the turn. They are central ones while there are any. */
    private Position withRandomMoves(Position opening) {
        List<Cell> freeCentre =
                new ArrayList<>(centre.stream().filter(opening::isLegal).toList());
        Position position = opening;
        while (!position.isOver()
                && (position.ply() < opening.ply() + randomPlies
                        || position.undo().toMove() == position.toMove())) {
            if (freeCentre.isEmpty()) {
                List<Cell> legal = position.legalMoves();
                position = position.play(legal.get(random.nextInt(legal.size())));
            } else {
                position = position.play(freeCentre.remove(random.nextInt(freeCentre.size())));
            }
        }
        return position;
    }

    private static List<Cell> centreOf(Game game) {
        List<Integer> shape = game.shape();
        return game.cells().stream()
                .filter(cell -> IntStream.range(0, shape.size())
                        .allMatch(axis -> Math.abs(cell.coordinate(axis) - shape.get(axis) / 2) <= CENTRE_RADIUS))
                .toList();
    }
}
