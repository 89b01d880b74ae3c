package dev.inarow.solve;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.SetUpBuilder;
import dev.inarow.game.Side;
import dev.inarow.input.InputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Seeded positions for tests. */
public final class RandomPositions {
    private RandomPositions() {}

    /** Returns an unfinished position with this many empty cells, or the latest that a few dozen games reach. */
    public static Position withEmpties(Game game, int empties, Random random) {
        Position latest = game.start();
        for (int attempt = 0; attempt < 30 && game.cells().size() - latest.ply() > empties; attempt++) {
            Position position = playOn(game.start(), game.cells().size() - empties, random);
            latest = position.ply() > latest.ply() ? position : latest;
        }
        return latest;
    }

    /**
     * Returns an unfinished set-up with unequal shares of stones and any turn, and at times a move or two played from it. It
     * has this many empty cells, or as few as a few dozen attempts leave.
     */
    public static Position setUpWithEmpties(Game game, int empties, Random random) {
        int stones = game.cells().size() - empties;
        int moves = Math.min(stones, random.nextInt(3));
        Map<Cell, Side> fullest = Map.of();
        for (int attempt = 0; attempt < 30 && fullest.size() < stones - moves; attempt++) {
            Map<Cell, Side> placed = scatter(game, stones - moves, random);
            fullest = placed.size() > fullest.size() ? placed : fullest;
        }
        return playOn(withRandomTurn(game, fullest, random), moves, random);
    }

    /** Returns the same stones as a set-up, with any turn. */
    public static Position withRandomTurn(Position position, Random random) {
        Map<Cell, Side> stones = new HashMap<>();
        position.game().cells().forEach(cell -> position.stoneAt(cell).ifPresent(side -> stones.put(cell, side)));
        return withRandomTurn(position.game(), stones, random);
    }

    private static Position withRandomTurn(Game game, Map<Cell, Side> stones, Random random) {
        SetUpBuilder setUp =
                game.setUp(random.nextBoolean() ? Side.X : Side.O).stonesLeft(1 + random.nextInt(game.stonesPerTurn()));
        stones.forEach((cell, side) -> setUp.place(side, cell));
        if (!game.boards().isEmpty() && random.nextInt(4) > 0) {
            setUp.sentTo(game.boards().get(random.nextInt(game.boards().size())));
        }
        return setUp.build();
    }

    /** Adds stones for as long as the game goes on, and mostly avoids those that give a side a win in one. */
    private static Map<Cell, Side> scatter(Game game, int count, Random random) {
        double shareOfX = random.nextDouble(0.25, 0.75);
        Map<Cell, Side> stones = new HashMap<>();
        for (int tries = 0; stones.size() < count && tries < 20 * game.cells().size(); tries++) {
            Cell cell = game.cells().get(random.nextInt(game.cells().size()));
            while (game.hasGravity()
                    && cell.row() > 0
                    && !stones.containsKey(game.cell(cell.column(), cell.row() - 1))) {
                cell = game.cell(cell.column(), cell.row() - 1);
            }
            Side side = random.nextDouble() < shareOfX ? Side.X : Side.O;
            if (stones.putIfAbsent(cell, side) == null && !goesOn(game, stones, side, random.nextInt(8) > 0)) {
                stones.remove(cell);
            }
        }
        return stones;
    }

    private static boolean goesOn(Game game, Map<Cell, Side> stones, Side toMove, boolean wantsQuiet) {
        SetUpBuilder setUp = game.setUp(toMove);
        stones.forEach((cell, side) -> setUp.place(side, cell));
        try {
            Position position = setUp.build();
            boolean isLoud = wantsQuiet
                    && game.boards().isEmpty()
                    && position.threats(toMove).stream().anyMatch(position::isLegal);
            return !position.isOver() && !isLoud;
        } catch (InputException linesOfBothSides) {
            return false;
        }
    }

    /** Both sides avoid ending the game, and mostly avoid letting the other end it, so that play goes on long. */
    private static Position playOn(Position start, int ply, Random random) {
        Position position = start;
        while (position.ply() < ply) {
            Position from = position;
            List<Position> open = from.legalMoves().stream()
                    .map(from::play)
                    .filter(next -> !next.isOver())
                    .toList();
            if (open.isEmpty()) {
                break;
            }
            position = open.get(random.nextInt(open.size()));
            for (int retry = 0; retry < 8 && canEnd(position); retry++) {
                position = open.get(random.nextInt(open.size()));
            }
        }
        return position;
    }

    private static boolean canEnd(Position position) {
        for (Cell move : position.legalMoves()) {
            if (position.play(move).isOver()) {
                return true;
            }
        }
        return false;
    }
}
