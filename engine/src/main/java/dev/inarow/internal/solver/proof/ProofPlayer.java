package dev.inarow.internal.solver.proof;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Plays from a valid proof that a side wins a monotone game from its start. The proof's position need not be the real
 * one: a reply that has no branch is answered as if it were the one whose zone covers it, or the one that dominates it.
 * A reply on a cell where the proof has a stone already is answered as a pass is.
 */
public final class ProofPlayer {
    /** The answer lies further into the proof than this player may read. */
    public static final class OutOfReach extends RuntimeException {
        private static final long serialVersionUID = 1;

        OutOfReach() {
            super(null, null, false, false);
        }
    }

    private static final int OFF_THE_PROOF = -1;

    /** The ends of branches this long are remembered, so that they are read through only once. */
    private static final int LONG_BRANCH = 1 << 10;

    private final int winner;
    private final boolean fromTheStart;

    private final Rules rules;
    private final LazyInflater bytes;
    private final List<int[]> symmetries = new ArrayList<>();
    private final List<int[]> openings;
    private final Map<Integer, Integer> branchEnds = new HashMap<>();
    private final int root;
    private int lastInReach = Integer.MAX_VALUE;
    private int at;

    /** Takes real cells to the proof's. */
    private int[] map = {};

    /** Reads at most {@code reach} unpacked bytes of the strategy. */
    ProofPlayer(Rules rules, byte[] body, int reach) {
        this.rules = rules;
        bytes = new LazyInflater(body);
        int moves = number();
        skipNumbers(moves);
        fromTheStart = moves == 0;
        winner = Board.X + number();
        symmetries.add(IntStream.range(0, rules.grid().size()).toArray());
        for (int left = number(); left > 0; left--) {
            symmetries.add(
                    IntStream.generate(this::number).limit(rules.grid().size()).toArray());
        }
        root = at;
        lastInReach = (int) Math.min(Integer.MAX_VALUE, (long) root + reach);
        openings = rules.symmetries().standard();
    }

    /** Tells whether this is a proof that can be played from. */
    public boolean isWinFromTheStart() {
        return fromTheStart && winner != Board.DRAW;
    }

    /** Unpacks the whole proof and notes where its long branches end, after which any advice is quick. */
    synchronized void readThrough() {
        at = root;
        skipBranch();
    }

    /**
     * If the winner has kept to the proof in these moves, returns its next one, or {@link Board#NONE} at the other side's
     * turn. Once it could have won in one, the proof has no more to say.
     */
    public synchronized OptionalInt advise(MoveSequence moves) {
        if (hadWinInOne(moves)) {
            return OptionalInt.empty();
        }
        for (int[] opening : openings) {
            map = opening.clone();
            at = root;
            int ply = 0;
            while (ply < moves.length() && follow(moves.moveAt(ply))) {
                ply++;
            }
            if (ply == moves.length()) {
                int cell = code() - ProofStep.FIRST_MOVE;
                return rules.sideAt(ply) == winner
                        ? IntStream.range(0, map.length)
                                .filter(real -> map[real] == cell)
                                .findFirst()
                        : OptionalInt.of(Board.NONE);
            }
        }
        return OptionalInt.empty();
    }

    private boolean hadWinInOne(MoveSequence moves) {
        Board board = rules.newBoard();
        for (int ply = 0; ; board.play(moves.moveAt(ply++))) {
            if (board.toMove() == winner
                    && Arrays.stream(board.legalMoves()).anyMatch(cell -> board.completesLine(cell, winner))) {
                return true;
            }
            if (ply == moves.length()) {
                return false;
            }
        }
    }

    /** Reads the code of the step here, or of the one that it refers to. */
    private int code() {
        int start = at;
        int code = number() / 2;
        if (code == ProofStep.LIKE.code) {
            at = root + number();
            return code();
        }
        if (code != ProofStep.SAME.code) {
            return code;
        }
        int earlier = start - number();
        int[] symmetry = symmetries.get(number());
        Arrays.setAll(map, real -> symmetry[map[real]]);
        at = earlier;
        return code();
    }

    private boolean follow(int move) {
        int code = code();
        if (code == ProofStep.REPLIES.code) {
            chooseBranch(move);
        }
        return code == ProofStep.REPLIES.code
                || code == ProofStep.FORCED.code
                || code == ProofStep.FIRST_MOVE + map[move];
    }

    private void chooseBranch(int move) {
        int list = at;
        int reply = map[move];
        int chosen = OFF_THE_PROOF;
        int first = OFF_THE_PROOF;
        for (int listed = number(); listed != 0; listed = number()) {
            if (listed - ProofStep.FIRST_REPLY == reply) {
                return;
            }
            int branch = at;
            skipBranch();
            boolean answers = false;
            for (int left = first == OFF_THE_PROOF ? 0 : number(); left > 0; left--) {
                answers |= number() == reply;
            }
            first = first == OFF_THE_PROOF ? branch : first;
            chosen = answers ? branch : chosen;
        }
        for (int left = number(); left > 0; left--) {
            int weak = number();
            int strong = number();
            if (weak == reply) {
                Arrays.setAll(map, real -> map[real] == weak ? strong : map[real] == strong ? weak : map[real]);
                at = list;
                chooseBranch(move);
                return;
            }
        }
        at = chosen == OFF_THE_PROOF ? first : chosen;
    }

    /** A win has only moves, replies, references and ends. */
    private void skipBranch() {
        int start = at;
        Integer end = branchEnds.get(start);
        if (end != null) {
            at = end;
            return;
        }
        int code = number() / 2;
        while (code >= ProofStep.FIRST_MOVE || code == ProofStep.FORCED.code) {
            code = number() / 2;
        }
        if (code == ProofStep.SAME.code || code == ProofStep.LIKE.code) {
            skipNumbers(code == ProofStep.SAME.code ? 2 : 1);
        } else if (code == ProofStep.REPLIES.code) {
            for (boolean first = true; number() != 0; first = false) {
                skipBranch();
                skipNumbers(first ? 0 : number());
            }
            skipNumbers(2 * number());
        }
        if (at - start >= LONG_BRANCH) {
            branchEnds.put(start, at);
        }
    }

    private void skipNumbers(int count) {
        for (int left = count; left > 0; left--) {
            number();
        }
    }

    private int number() {
        if (at > lastInReach) {
            throw new OutOfReach();
        }
        int number = 0;
        for (int shift = 0; ; shift += 7) {
            int part = bytes.at(at++);
            number |= (part & 0x7F) << shift;
            if (part >= 0) {
                return number;
            }
        }
    }
}
