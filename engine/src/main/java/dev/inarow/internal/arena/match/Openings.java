package dev.inarow.internal.arena.match;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.text.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Deals an opening for each pair of games: a list, then its symmetric images, each with any random moves added. */
public final class Openings {
    private static final int MAX_IMAGES = 48;
    private static final int TRIES = 200;
    private static final int MAX_REMEMBERED = 1 << 16;

    /** Random stones strewn over a large board would not touch the game, so they fall this near the centre. */
    private static final int REACH = 3;

    private final Game game;
    private final List<Position> listed;
    private final int randomPlies;
    private final SplittableRandom random;
    private final List<int[]> symmetries;
    private final Set<List<Cell>> dealt = new HashSet<>();
    private final List<Position> images = new ArrayList<>();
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
        this.listed = listed.isEmpty() ? List.of(game.start()) : listed;
        this.randomPlies = randomPlies;
        random = new SplittableRandom(seed);
        symmetries = Bridge.rulesOf(game).symmetries().subgroup(listed.isEmpty() ? 1 : MAX_IMAGES);
    }

    Position next() {
        while (next == images.size() && symmetriesUsed < symmetries.size()) {
            addImages(symmetries.get(symmetriesUsed++));
        }
        next %= images.size();
        Position opening = images.get(next++);
        return randomPlies == 0 ? opening : extend(opening);
    }

    private void addImages(int[] symmetry) {
        Set<Position> known = new HashSet<>(images);
        for (Position opening : listed) {
            Position image = game.start();
            for (Cell move : opening.moves()) {
                image = image.play(game.cells().get(symmetry[move.index()]));
            }
            if (known.add(image)) {
                images.add(image);
            }
        }
    }

    /** Prefers an opening that is new and is not won on the spot, but a small game soon runs out of those. */
    private Position extend(Position opening) {
        if (dealt.size() == MAX_REMEMBERED) {
            dealt.clear();
        }
        Position fallback = null;
        for (int tries = 0; tries < TRIES; tries++) {
            Position position = randomMoves(opening);
            if (position.isOver()) {
                continue;
            }
            boolean quiet = position.legalMoves().stream()
                    .noneMatch(move -> position.play(move).isOver());
            if (quiet && dealt.add(position.moves())) {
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

    /** Goes on to the end of a turn. */
    private Position randomMoves(Position opening) {
        Position position = opening;
        while (!position.isOver()
                && (position.ply() < opening.ply() + randomPlies
                        || position.undo().toMove() == position.toMove())) {
            List<Cell> legal = position.legalMoves();
            List<Cell> central = legal.stream().filter(this::isCentral).toList();
            List<Cell> moves = central.isEmpty() ? legal : central;
            position = position.play(moves.get(random.nextInt(moves.size())));
        }
        return position;
    }

    private boolean isCentral(Cell cell) {
        List<Integer> shape = game.shape();
        return game.hasGravity()
                || !game.boards().isEmpty()
                || IntStream.range(0, shape.size())
                        .allMatch(axis -> Math.abs(cell.coordinate(axis) - shape.get(axis) / 2) <= REACH);
    }
}
