package dev.inarow.internal.board;

import dev.inarow.internal.geometry.Geometry;
import dev.inarow.internal.geometry.Grid;
import dev.inarow.internal.geometry.Symmetries;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** A game as data: its geometry and its options. Immutable. */
public final class Rules {
    private final Family family;
    private final List<Integer> sizes;
    private final Set<Option> options;
    private final int stonesPerTurn;
    private final Geometry geometry;
    private final Grid grid;
    private final LineRule lineRule;
    private final String spec;

    /** Trusts its arguments: the spec reader has checked them. */
    public Rules(Family family, List<Integer> sizes, Set<Option> options, int stonesPerTurn) {
        this.family = family;
        this.sizes = List.copyOf(sizes);
        this.options = Set.copyOf(options);
        this.stonesPerTurn = stonesPerTurn;
        int first = sizes.get(0);
        int second = sizes.get(1);
        geometry =
                family == Family.CUBE ? Geometry.cube(first, second) : Geometry.rectangle(first, second, sizes.get(2));
        grid = family == Family.ULTIMATE ? new Grid(first * first, second * second) : geometry.grid();
        lineRule = new LineRule(geometry, options.contains(Option.EXACT));

        StringJoiner words = new StringJoiner(",", family.word() + ":", "");
        sizes.forEach(size -> words.add(size.toString()));
        family.options().stream().filter(options::contains).forEach(option -> words.add(option.word()));
        if (stonesPerTurn > 1) {
            words.add("stones=" + stonesPerTurn);
        }
        spec = words.toString();
    }

    /** Returns the one spelling of this game's spec. */
    public String spec() {
        return spec;
    }

    public Family family() {
        return family;
    }

    public boolean has(Option option) {
        return options.contains(option);
    }

    public int stonesPerTurn() {
        return stonesPerTurn;
    }

    /** Tells whether these are all the options, with one stone a turn. */
    public boolean hasOnly(Option... only) {
        return stonesPerTurn == 1 && options.equals(Set.of(only));
    }

    /** Returns the grid that moves are played on. */
    public Grid grid() {
        return grid;
    }

    /** Returns the lines; in Ultimate, those of one small board, which are also those of the board of boards. */
    public Geometry geometry() {
        return geometry;
    }

    public LineRule lineRule() {
        return lineRule;
    }

    /** Works out the symmetries afresh: the referee has no use for them. */
    public Symmetries symmetries() {
        return family == Family.CUBE
                ? Symmetries.ofCube(grid, sizes.get(1))
                : Symmetries.ofRectangle(grid, has(Option.GRAVITY));
    }

    public Board newBoard() {
        if (family == Family.ULTIMATE) {
            return new UltimateBoard(this);
        }
        return has(Option.GRAVITY) ? new GravityBoard(this) : new LineBoard(this);
    }

    /** Returns the side that moves once {@code ply} stones are down. */
    public int sideAt(int ply) {
        int turn = stonesPerTurn == 1 ? ply : (ply + stonesPerTurn - 1) / stonesPerTurn;
        return Board.X + (turn & 1);
    }

    /** Counts the moves that are left in the turn once {@code ply} stones are down. */
    public int stonesLeftAt(int ply) {
        return ply == 0 ? 1 : stonesPerTurn - (ply - 1) % stonesPerTurn;
    }

    /** Counts how many of the first {@code plies} moves belong to {@code side}. */
    public int movesOf(int side, int plies) {
        int afterFirst = Math.max(0, plies - 1);
        int round = 2 * stonesPerTurn;
        int ofO = afterFirst / round * stonesPerTurn + Math.min(afterFirst % round, stonesPerTurn);
        return side == Board.O ? ofO : plies - ofO;
    }

    /** Returns how many stones are down once {@code side} has made its {@code moves}th move, counted from 1. */
    public int pliesUntil(int side, int moves) {
        int turnsBefore = (side == Board.O ? moves - 1 : moves + stonesPerTurn - 2) / stonesPerTurn;
        return moves + turnsBefore * stonesPerTurn + (side == Board.O ? 1 : 0);
    }
}
