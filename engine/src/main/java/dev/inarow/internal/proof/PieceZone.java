package dev.inarow.internal.proof;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.lines.LineState;
import dev.inarow.internal.lines.LineTable;
import dev.inarow.internal.lines.Zone;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Reads a piece of a monotone game's proof, and works out the zone that the checker will find for it. */
public final class PieceZone {
    private static final Step[] STEPS = Step.values();

    private final LineState state;
    private final LineTable table;
    private final List<int[]> symmetries;
    private final byte[] steps;
    private final int hero;
    private final int rival;
    private final boolean mustWin;

    /** The zones of the steps that later ones refer to, by where they begin. */
    private final Map<Integer, Zone> kept = new HashMap<>();

    private int at;

    private PieceZone(Piece piece, LineTable table, int hero, boolean mustWin) {
        this.table = table;
        this.hero = hero;
        this.mustWin = mustWin;
        state = new LineState(table);
        symmetries = Piece.symmetriesOf(table.rules);
        steps = piece.steps();
        rival = Board.opponent(hero);
    }

    public static Zone of(Piece piece, LineTable table, int[] moves, int hero, boolean mustWin) {
        PieceZone reader = new PieceZone(piece, table, hero, mustWin);
        setUp(reader.state, moves);
        return reader.step();
    }

    /** Goes to a position as the checker does, which also strikes out the lines that can never be filled first. */
    public static void setUp(LineState state, int[] moves) {
        state.setUp(new int[0]);
        Arrays.stream(moves).forEach(move -> play(state, move));
    }

    private static void play(LineState state, int move) {
        state.play(move);
        if (move != LineState.PASS) {
            state.strikeOutSupersets(move);
        }
    }

    private Zone step() {
        int start = at;
        int first = number();
        int code = first / 2;
        int mark = state.mark();
        Zone zone = code >= Step.FIRST_MOVE
                ? after(code - Step.FIRST_MOVE).limit(code - Step.FIRST_MOVE, 1)
                : zoneOf(STEPS[code], start);
        state.undoTo(mark);
        if (first % 2 == 1) {
            kept.put(start, new Zone(table.cells).include(zone, false));
        }
        return zone;
    }

    private Zone after(int move) {
        int mark = state.mark();
        play(state, move);
        Zone zone = step();
        state.undoTo(mark);
        return zone;
    }

    private Zone zoneOf(Step kind, int start) {
        return switch (kind) {
            case END -> !mustWin && !state.hasLiveLine(rival) ? new Zone(table.cells) : win();
            case FORCED -> after(state.winningCell(hero)).include(win(), true);
            case REPLIES -> replies();
            case SAME -> same(start);
            case BLOCK -> block();
            case PAIRS -> pairs();
            case POTENTIAL -> potential();
            case STEAL -> steal();
            case FOLLOW_UP, LIKE -> throw new IllegalStateException("A piece of a monotone game has no such step.");
        };
    }

    private Zone win() {
        return Zone.ofWin(state, hero, state.hasWon(hero) ? Board.NONE : state.winningCell(hero));
    }

    private Zone replies() {
        BitSet open = state.liveCells();
        Zone first = branch(number(), open);
        Zone zone = new Zone(table.cells);
        for (int listed = number(); listed != 0; listed = number()) {
            Zone branch = branch(listed, open);
            int borne = number();
            Arrays.stream(numbers(borne)).forEach(open::clear);
            zone.include(branch, borne > 0);
        }
        for (int dominated = number(); dominated > 0; dominated--) {
            open.clear(number());
            zone.limit(number(), 1);
        }
        return zone.include(first, !open.isEmpty());
    }

    private Zone branch(int listed, BitSet open) {
        if (listed < Step.FIRST_REPLY) {
            return after(LineState.PASS);
        }
        open.clear(listed - Step.FIRST_REPLY);
        return after(listed - Step.FIRST_REPLY);
    }

    private Zone same(int start) {
        Zone earlier = Objects.requireNonNull(kept.get(start - number()));
        int[] there = symmetries.get(number());
        int[] back = new int[there.length];
        IntStream.range(0, there.length).forEach(cell -> back[there[cell]] = cell);
        return earlier.mapped(back);
    }

    private Zone block() {
        IntStream.range(0, table.lineCount())
                .filter(line -> state.isLive(hero, line))
                .forEach(line -> state.strikeOut(hero, line));
        return step();
    }

    private Zone pairs() {
        int[] cells = numbers(2 * number());
        for (int first = 0; first < cells.length; first += 2) {
            int second = cells[first + 1];
            Arrays.stream(table.linesThrough[cells[first]])
                    .filter(line -> state.isLive(rival, line) && table.contains(line, second))
                    .forEach(line -> state.strikeOut(rival, line));
        }
        for (int cell : cells) {
            state.place(cell, rival);
            state.strikeOutSupersets(cell);
        }
        return requiring(Arrays.stream(cells), step());
    }

    private Zone potential() {
        Zone zone = new Zone(table.cells);
        IntStream.range(0, table.lineCount()).forEach(line -> zone.limitLine(state, rival, line, table.lineLength));
        return zone;
    }

    private Zone steal() {
        number();
        return requiring(state.liveCells().stream(), new Zone(table.cells));
    }

    private static Zone requiring(IntStream cells, Zone zone) {
        cells.forEach(cell -> zone.limit(cell, 1));
        return zone;
    }

    private int[] numbers(int count) {
        return IntStream.generate(this::number).limit(count).toArray();
    }

    private int number() {
        int number = 0;
        int shift = 0;
        for (; steps[at] < 0; shift += 7) {
            number |= (steps[at++] & 0x7F) << shift;
        }
        return number | steps[at++] << shift;
    }
}
