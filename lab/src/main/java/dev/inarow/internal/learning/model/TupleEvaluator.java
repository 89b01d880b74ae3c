package dev.inarow.internal.learning.model;

import static dev.inarow.internal.learning.model.TupleNet.MEMBERSHIP;

import dev.inarow.internal.board.Board;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps each tuple's entry in a {@link TupleNet} up to date as a game goes on. */
public final class TupleEvaluator implements ModelEvaluator {
    private final TupleNet net;
    private final float[] numbers;
    private final Board board;
    private final int[] contents;

    /** For X to move. */
    private final int[] entries;

    /** Each tuple's value, while the moves of a position are rated. */
    private final float[] current;

    /** For each cell and side, made when first needed: pairs of a tuple that the move changes, and how far its entry moves. */
    private final int[] @Nullable [] shifts;

    TupleEvaluator(TupleNet net) {
        this.net = net;
        numbers = net.numbers;
        board = net.rules().newBoard();
        contents = new int[net.sites.count()];
        entries = net.starts.clone();
        current = new float[entries.length];
        shifts = new int[2 * net.rules().grid().size()][];
        refresh(IntStream.range(0, contents.length).toArray());
    }

    @Override
    public Board board() {
        return board;
    }

    @Override
    public void play(int cell) {
        board.play(cell);
        refresh(net.sites.touchedBy(cell));
    }

    @Override
    public void undo() {
        int cell = board.moveAt(board.ply() - 1);
        board.undo();
        refresh(net.sites.touchedBy(cell));
    }

    private void refresh(int[] sites) {
        for (int site : sites) {
            int change = net.sites.content(board, site) - contents[site];
            if (change != 0) {
                contents[site] += change;
                int[] members = net.memberships[site];
                for (int at = 0; at < members.length; at += MEMBERSHIP) {
                    entries[members[at]] += change * members[at + 1];
                }
            }
        }
    }

    /** Writes the entries of the tuples that hold anything, and returns how many there are. The list needs room for all. */
    public int listEntriesNotBlank(int[] list) {
        int offset = offsetOf(board.toMove());
        int[] blanks = net.starts;
        int count = 0;
        for (int tuple = 0; tuple < entries.length; tuple++) {
            list[count] = entries[tuple] + offset;
            // A branch here would often be guessed wrong, and the sign bit says the same.
            count += (blanks[tuple] - entries[tuple]) >>> 31;
        }
        return count;
    }

    /** Returns how far a side's entries are from X's. */
    private int offsetOf(int side) {
        return side == Board.X ? 0 : net.width;
    }

    public float valueForX() {
        return squash(sum(offsetOf(board.toMove())));
    }

    private float sum(int offset) {
        float sum = 0;
        for (int tuple = 0; tuple < entries.length; tuple++) {
            current[tuple] = numbers[entries[tuple] + offset];
            sum += current[tuple];
        }
        return sum;
    }

    /** The hyperbolic tangent, from a rough exponential that is far quicker than Java's. Files depend on it. */
    private static float squash(float sum) {
        float growth = 1 + Math.abs(sum) / 128;
        for (int squarings = 0; squarings < 8; squarings++) {
            growth *= growth;
        }
        return Math.copySign(1 - 2 / (growth + 1), sum);
    }

    @Override
    public float judge(RatedMoves moves) {
        moves.list(board);
        if (net.ratesByValue()) {
            rateByAfterstates(moves);
            return moves.best();
        }
        for (int choice = 0; choice < moves.count; choice++) {
            moves.ratings[choice] = votesFor(moves.cells[choice]);
        }
        return ModelEvaluator.sign(board.toMove()) * valueForX();
    }

    private void rateByAfterstates(RatedMoves moves) {
        int side = board.toMove();
        int offset = offsetOf(board.rules().sideAt(board.ply() + 1));
        boolean canShift = net.sites.changeAlike() && board.ply() + 1 < contents.length;
        float sum = canShift ? sum(offset) : 0;
        for (int choice = 0; choice < moves.count; choice++) {
            int cell = moves.cells[choice];
            if (!canShift) {
                play(cell);
                moves.ratings[choice] = ModelEvaluator.sign(side)
                        * (board.status() == Board.PENDING ? valueForX() : ModelEvaluator.resultForX(board.status()));
                undo();
            } else if (board.completesLine(cell, side)) {
                moves.ratings[choice] = board.rules().firstLineLoses() ? -1 : 1;
            } else {
                moves.ratings[choice] =
                        ModelEvaluator.sign(side) * squash(sum + changeOfSum(shiftsOf(cell, side), offset));
            }
        }
    }

    private float changeOfSum(int[] shift, int offset) {
        float change = 0;
        for (int at = 0; at < shift.length; at += 2) {
            change += numbers[entries[shift[at]] + shift[at + 1] + offset] - current[shift[at]];
        }
        return change;
    }

    private int[] shiftsOf(int cell, int side) {
        int[] shift = shifts[2 * cell + side - Board.X];
        if (shift == null) {
            Map<Integer, Integer> byTuple = new TreeMap<>();
            for (int site : net.sites.touchedBy(cell)) {
                int[] members = net.memberships[site];
                for (int at = 0; at < members.length; at += MEMBERSHIP) {
                    byTuple.merge(members[at], net.sites.change(cell, side, site) * members[at + 1], Integer::sum);
                }
            }
            shift = byTuple.entrySet().stream()
                    .flatMapToInt(pair -> IntStream.of(pair.getKey(), pair.getValue()))
                    .toArray();
            shifts[2 * cell + side - Board.X] = shift;
        }
        return shift;
    }

    private float votesFor(int cell) {
        int offset = offsetOf(board.toMove());
        int[] members = net.memberships[cell];
        float total = 0;
        for (int at = 0; at < members.length; at += MEMBERSHIP) {
            total += numbers[entries[members[at]] + offset + members[at + 2]];
        }
        return total;
    }

    /** Counts the tuples that have a vote on this cell. */
    public int voters(int cell) {
        return net.memberships[cell].length / MEMBERSHIP;
    }

    public int voterEntry(int cell, int voter) {
        return entries[net.memberships[cell][voter * MEMBERSHIP]] + offsetOf(board.toMove());
    }

    /** Returns the place of a voter's vote on the cell among the network's numbers. */
    public int vote(int cell, int voter) {
        return voterEntry(cell, voter) + net.memberships[cell][voter * MEMBERSHIP + 2];
    }
}
