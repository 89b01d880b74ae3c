package dev.inarow.internal.arena.agents;

import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.geometry.Geometry;
import dev.inarow.internal.geometry.Track;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Sees one turn ahead in any game, exactly: a win in this turn, and the moves that leave the opponent none in his. */
final class OneTurnLookahead {
    /** Long turns can have endless ways to defend. After a look at so many cells, the move in hand gets the benefit of the doubt. */
    private static final long MAX_CELLS_SCANNED = 1_000_000;

    private final Rules rules;
    private final Board board;
    private final int self;
    private long scanned;

    OneTurnLookahead(Rules rules, Position position) {
        this.rules = rules;
        board = Bridge.boardOf(position);
        self = board.toMove();
    }

    /** Returns the fewest moves with which the side to move wins before the other moves again; none if it cannot. */
    List<Integer> win() {
        if (rules.firstLineLoses()) {
            return List.of();
        }
        if (winsAreFullLines() && (rules.isAnyEmptyCellLegal() || rules.hasGravity())) {
            return quickestLine(board.toMove(), rules.stonesLeftAt(board.ply()));
        }
        int side = board.toMove();
        for (int cell : board.legalMoves()) {
            board.play(cell);
            boolean won = board.status() == side;
            board.undo();
            if (won) {
                return List.of(cell);
            }
        }
        return List.of();
    }

    /** Returns the move wanted, unless it loses by the end of the opponent's turn and another does not. */
    int safeMove(int wanted) {
        return survives(wanted)
                ? wanted
                : Arrays.stream(defences()).filter(this::survives).findFirst().orElse(wanted);
    }

    private boolean survives(int cell) {
        scanned += rules.grid().size();
        board.play(cell);
        boolean safe;
        if (board.status() != Board.PENDING) {
            safe = board.status() != Board.opponent(self);
        } else if (board.toMove() != self) {
            safe = win().isEmpty();
        } else if (scanned > MAX_CELLS_SCANNED) {
            safe = true;
        } else {
            int[] defences = defences();
            safe = defences.length == 0 || Arrays.stream(defences).anyMatch(this::survives);
        }
        board.undo();
        return safe;
    }

    /** Where a stone can go anywhere and never harms, a threat must be blocked, and without one all is well. */
    private int[] defences() {
        if (!winsAreFullLines() || !rules.isAnyEmptyCellLegal()) {
            return board.legalMoves();
        }
        int turn = Math.min(rules.stonesPerTurn(), rules.grid().size() - board.ply() - rules.stonesLeftAt(board.ply()));
        return quickestLine(Board.opponent(self), turn).stream()
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** Only then can a scan of the tracks stand in for trying every move. */
    private boolean winsAreFullLines() {
        return rules.firstLineWins() && rules.linesGoByLength();
    }

    private List<Integer> quickestLine(int side, int stones) {
        Geometry geometry = rules.geometry();
        int length = geometry.lineLength();
        List<Integer> quickest = List.of();
        for (int t = 0; t < geometry.trackCount(); t++) {
            Track track = geometry.track(t);
            long lacks = 0;
            for (int end = 0; end < track.length(); end++) {
                lacks += cost(track.cell(end), side) - (end < length ? 0 : cost(track.cell(end - length), side));
                if (end >= length - 1 && lacks > 0 && lacks <= stones) {
                    List<Integer> moves = filling(track, end, side);
                    boolean quicker = !moves.isEmpty()
                            && moves.size() <= stones
                            && (quickest.isEmpty() || moves.size() < quickest.size());
                    quickest = quicker ? moves : quickest;
                }
            }
        }
        return quickest;
    }

    private long cost(int cell, int side) {
        return board.stoneAt(cell) == side ? 0 : board.stoneAt(cell) == Board.EMPTY ? 1 : Integer.MAX_VALUE;
    }

    /** Lists the moves that fill the line ending here, from the bottom up; none if its run would be too long to count. */
    private List<Integer> filling(Track track, int end, int side) {
        int start = end - rules.geometry().lineLength() + 1;
        int fall = rules.hasGravity() ? rules.grid().columns() : rules.grid().size();
        Set<Integer> moves = new TreeSet<>();
        for (int offset = start; offset <= end; offset++) {
            for (int cell = track.cell(offset); cell >= 0 && board.stoneAt(cell) == Board.EMPTY; cell -= fall) {
                moves.add(cell);
            }
        }
        boolean overruns = !rules.everyFullLineCounts()
                && IntStream.of(start - 1, end + 1)
                        .filter(offset -> offset >= 0 && offset < track.length())
                        .map(track::cell)
                        .anyMatch(cell -> board.stoneAt(cell) == side);
        return overruns ? List.of() : List.copyOf(moves);
    }
}
