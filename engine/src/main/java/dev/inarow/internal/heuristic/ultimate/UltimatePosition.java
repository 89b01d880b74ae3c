package dev.inarow.internal.heuristic.ultimate;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.board.Start;
import dev.inarow.internal.board.UltimateBoard;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.heuristic.nnue.Nnue;
import dev.inarow.internal.heuristic.nnue.NnuePosition;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.heuristic.pvs.PruningParameters;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The engine's knowledge of Ultimate: an {@link UltimateBitboard} with the network's accumulators kept beside it, and a
 * policy that orders moves by what they do to their own board and where they send the opponent.
 */
public final class UltimatePosition implements NnuePosition {
    private static final PruningParameters PRUNING = new PruningParameters(7, 0.4, 0.3, 0, 70, 2);
    private static final int CELLS = UltimateBitboard.CELLS;
    private static final int LARGE = UltimateFeatures.LARGE;

    private final UltimateBoard atStart;
    private final UltimateBitboard bits;
    private final Nnue network;
    private final BoardAccumulators boardAccumulators;
    private final int variant;
    private final int words;

    // By ply: X's accumulator and then O's; and the Zobrist hash of the small boards.
    private final long[] accumulators;
    private final long[] hashes = new long[CELLS + 1];

    private final long[] inputs;

    UltimatePosition(Rules rules, Nnue network, BoardAccumulators boardAccumulators) {
        this.network = network;
        this.boardAccumulators = boardAccumulators;
        atStart = (UltimateBoard) rules.newBoard();
        bits = new UltimateBitboard(rules);
        variant = UltimateFeatures.variantFeature(rules);
        words = network.words();
        inputs = new long[2 * words];
        accumulators = new long[(CELLS + 1) * inputs.length];
        changeStart(Start.EMPTY_BOARD);
    }

    /** Whoever plays a move on it must take it back before the next call here. */
    public UltimateBitboard bits() {
        return bits;
    }

    @Override
    public Start start() {
        return atStart.start();
    }

    @Override
    public void changeStart(Start start) {
        atStart.setUp(MoveSequence.from(start));
        bits.startAt(atStart);
        Arrays.fill(accumulators, 0, inputs.length, 0);
        network.add(variant, accumulators, 0);
        network.add(variant, accumulators, words);
        hashes[0] = 0;
        for (int board = 0; board < SmallBoard.SPOTS; board++) {
            hashes[0] ^= hashOf(board, 0) ^ hashOf(board);
            change(board, 0, 0, 0);
        }
        change(LARGE, 0, 0, 0);
    }

    @Override
    public int cells() {
        return CELLS;
    }

    @Override
    public PruningParameters pruning() {
        return PRUNING;
    }

    @Override
    public int ply() {
        return bits.ply();
    }

    @Override
    public int moveAt(int earlierPly) {
        return bits.moveAt(earlierPly);
    }

    @Override
    public int toMove() {
        return bits.toMove();
    }

    @Override
    public long hash() {
        return hashes[ply()]
                ^ Hashing.zobrist(bits.normalised(LARGE), 0) * 3
                ^ Hashing.zobrist(bits.target(), toMove()) * 5;
    }

    @Override
    public void play(int cell) {
        int board = UltimateBitboard.boardOf(cell);
        int before = bits.normalised(board);
        int largeBefore = bits.normalised(LARGE);
        long hash = hashes[ply()] ^ hashOf(board);
        int from = ply() * inputs.length;
        int to = from + inputs.length;
        bits.play(cell);
        hashes[ply()] = hash ^ hashOf(board);
        change(board, before, from, to);
        if (bits.normalised(LARGE) != largeBefore) {
            change(LARGE, largeBefore, to, to);
        }
    }

    private long hashOf(int board) {
        return hashOf(board, bits.futureState(board));
    }

    private static long hashOf(int board, int futureState) {
        return Hashing.zobrist(futureState * SmallBoard.SPOTS + board, 0);
    }

    private void change(int board, int before, int from, int to) {
        int after = bits.normalised(board);
        boardAccumulators.change(accumulators, from, to, seenBy(Board.X, board, before), seenBy(Board.X, board, after));
        boardAccumulators.change(
                accumulators, from + words, to + words, seenBy(Board.O, board, before), seenBy(Board.O, board, after));
    }

    private int seenBy(int side, int board, int normalised) {
        return boardAccumulators.at(
                board,
                UltimateBitboard.spots(normalised, side),
                UltimateBitboard.spots(normalised, Board.opponent(side)));
    }

    @Override
    public void undo() {
        bits.undo();
    }

    @Override
    public int outcome() {
        int side = toMove();
        if (bits.status() != Board.PENDING) {
            return HeuristicScore.ofEnd(bits.status(), side);
        }
        return bits.moverWinsInOne() ? HeuristicScore.winIn(1) : HeuristicScore.NONE;
    }

    @Override
    public int estimate() {
        int mover = toMove() - Board.X;
        System.arraycopy(accumulators, ply() * inputs.length + mover * words, inputs, 0, words);
        System.arraycopy(accumulators, ply() * inputs.length + (1 - mover) * words, inputs, words, words);
        network.add(targetFeature(), inputs, 0);
        network.add(UltimateFeatures.WAITING, inputs, words);
        return network.estimate(inputs);
    }

    private int targetFeature() {
        int threatState = 0;
        for (int boards = bits.playableBoards(); boards != 0; boards &= boards - 1) {
            threatState |= threatState(Integer.numberOfTrailingZeros(boards));
        }
        return UltimateFeatures.targetFeature(bits.target(), threatState);
    }

    /** Returns the board's threat state, which {@link UltimateFeatures} defines. */
    private int threatState(int board) {
        return threatState(board, toMove()) | threatState(board, Board.opponent(toMove())) << 2;
    }

    private int threatState(int board, int side) {
        return Integer.signum(bits.threats(board, side)) | (bits.decisiveBoards(side) >> board & 1) << 1;
    }

    @Override
    public void listMoves(MoveList list) {
        for (int boards = bits.playableBoards(); boards != 0; boards &= boards - 1) {
            int board = Integer.numberOfTrailingZeros(boards);
            int threatState = threatState(board);
            for (int spots = bits.freeSpots(board); spots != 0; spots &= spots - 1) {
                int spot = Integer.numberOfTrailingZeros(spots);
                int cell = UltimateBitboard.cellOf(board, spot);
                list.add(
                        cell,
                        network.priority(effectFeature(board, spot, threatState))
                                + network.priority(UltimateFeatures.PLACE + cell));
            }
        }
    }

    /**
     * Numbers a move by whether it takes its board, blocks or threatens, and by this and the next board's threat state.
     */
    private int effectFeature(int board, int spot, int threatState) {
        int side = toMove();
        int threats = bits.threats(board, side);
        int newThreats =
                SmallBoard.threats(bits.stones(board, side) | 1 << spot, bits.taken(board) | threats | 1 << spot);
        int takes = threats >> spot & 1;
        int effects =
                takes | (bits.threats(board, Board.opponent(side)) >> spot & 1) << 1 | Integer.signum(newThreats) << 2;
        boolean frees = (bits.inPlay() >> spot & 1) == 0 || (spot == board && takes != 0);
        int next = frees ? UltimateFeatures.THREAT_STATES : threatState(spot);
        return (next * UltimateFeatures.THREAT_STATES + threatState) * UltimateFeatures.MOVE_EFFECTS + effects;
    }

    @Override
    public int[] features(int side) {
        IntStream.Builder features =
                IntStream.builder().add(variant).add(side == toMove() ? targetFeature() : UltimateFeatures.WAITING);
        for (int board = 0; board <= LARGE; board++) {
            int normalised = bits.normalised(board);
            UltimateFeatures.boardFeatures(
                    board,
                    UltimateBitboard.spots(normalised, side),
                    UltimateBitboard.spots(normalised, Board.opponent(side)),
                    features);
        }
        return features.build().toArray();
    }

    @Override
    public int[] moveFeatures(int cell) {
        int board = UltimateBitboard.boardOf(cell);
        return new int[] {
            effectFeature(board, UltimateBitboard.spotOf(cell), threatState(board)), UltimateFeatures.PLACE + cell
        };
    }
}
