package dev.inarow.internal.solver.ultimate;

import static dev.inarow.internal.solver.ultimate.ProofNumberLevel.NEVER;
import static dev.inarow.internal.solver.ultimate.ProofNumberLevel.SOLVED;
import static dev.inarow.internal.solver.ultimate.ProofNumberLevel.isSolved;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.ultimate.UltimateBitboard;
import dev.inarow.internal.heuristic.ultimate.UltimatePosition;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.solver.core.AbdadaClaims;
import dev.inarow.internal.solver.core.ExactTable;
import dev.inarow.internal.solver.core.NullWindowSearch;
import dev.inarow.internal.solver.core.TableEntry;

/**
 * The exact search for Ultimate: depth-first proof-number search (df-pn) for a {@link Goal}. A position's <em>proof
 * number</em> guesses the work of showing that its mover succeeds, and its <em>disproof number</em> that it fails. The
 * first guesses come from the engine's network, so the search tries the engine's moves first, and leaves one as soon as
 * another looks cheaper. The numbers only steer: 0 is the one value that proves anything.
 */
final class UltimateDfpn implements NullWindowSearch {
    private static final int CELLS = UltimateBitboard.CELLS;

    /** With no more plies than this to look at, the {@link UltimateEndgame} takes over. */
    private static final int ENDGAME_HORIZON = 9;

    /** With so many, threads tell each other where they are. */
    private static final int SHARED_HORIZON = 22;

    /** A child is left only once it looks this many times as costly as the next best, which saves going to and fro. */
    private static final float PATIENCE = 1.4f;

    private final UltimatePosition position;
    private final UltimateBitboard bits;
    private final Goal goal;
    private final UltimateEndgame endgame;
    private final ExactTable table;
    private final AbdadaClaims claims;
    private final ProofNumberLevel[] levels = new ProofNumberLevel[CELLS + 1];
    private final long[] key = new long[Goal.KEY_WORDS];
    private final long[] notes = new long[1];

    private MoveSequence moves = MoveSequence.EMPTY_BOARD;
    private int provenMove;

    // The result of the last search or guess, since a method cannot return two numbers without allocating.
    private float proof;
    private float disproof;

    @SuppressWarnings("NullAway.Init") // Set by every probe.
    private NodeCounter counter;

    UltimateDfpn(UltimatePosition position, ExactTable table, AbdadaClaims claims) {
        this.position = position;
        this.table = table;
        this.claims = claims;
        bits = position.bits();
        goal = new Goal(bits);
        endgame = new UltimateEndgame(bits, goal);
        for (int ply = 0; ply < levels.length; ply++) {
            levels[ply] = new ProofNumberLevel(CELLS);
        }
    }

    @Override
    public void setUp(MoveSequence sequence) {
        moves = sequence;
    }

    @Override
    public int probe(int target, NodeCounter counter) {
        this.counter = counter;
        while (bits.ply() > 0) {
            bits.undo();
        }
        position.changeStart(moves.start());
        for (int i = 0; i < moves.length(); i++) {
            position.play(moves.moveAt(i));
        }
        goal.set(target, CELLS - moves.stoneCount());
        // The root must name a move, so it is expanded whatever the table says.
        expand(true);
        searchChildren(NEVER, NEVER);
        return proof == SOLVED ? target : target - 1;
    }

    @Override
    public int provenMove() {
        return provenMove;
    }

    /** Searches a position whose verdict is open, until one of its numbers reaches its limit. */
    private void search(float proofLimit, float disproofLimit) {
        if (goal.horizon() <= ENDGAME_HORIZON) {
            settle(endgame.moverSucceeds(counter));
            return;
        }
        boolean seen = lookUp();
        if (seen && isSolved(proof, disproof)) {
            return;
        }
        long nodesBefore = counter.nodes();
        expand(seen);
        searchChildren(proofLimit, disproofLimit);
        store(counter.nodes() - nodesBefore);
    }

    /** Lists the children with their numbers. Those of a new node are seldom in the table, so they are not looked up. */
    private void expand(boolean seen) {
        counter.count();
        ProofNumberLevel level = levels[bits.ply()];
        level.count = 0;
        for (int boards = bits.playableBoards(); boards != 0; boards &= boards - 1) {
            int board = Integer.numberOfTrailingZeros(boards);
            for (int spots = bits.freeSpots(board); spots != 0; spots &= spots - 1) {
                int cell = UltimateBitboard.cellOf(board, Integer.numberOfTrailingZeros(spots));
                position.play(cell);
                Goal.Verdict verdict = goal.verdict();
                if (verdict != Goal.Verdict.OPEN) {
                    settle(verdict == Goal.Verdict.MOVER_SUCCEEDS);
                } else if (!seen || goal.horizon() <= ENDGAME_HORIZON || !lookUp()) {
                    guess();
                }
                position.undo();
                level.add(cell, proof, disproof);
                if (disproof == SOLVED) {
                    return;
                }
            }
        }
    }

    private void searchChildren(float proofLimit, float disproofLimit) {
        ProofNumberLevel level = levels[bits.ply()];
        boolean shared = claims.isActive() && goal.horizon() >= SHARED_HORIZON;
        while (true) {
            if (shared) {
                catchUp(level);
            }
            level.summarise(shared);
            int best = level.best;
            if (level.proof >= proofLimit || level.disproof >= disproofLimit) {
                proof = level.proof;
                disproof = level.disproof;
                provenMove = level.cells[best];
                return;
            }
            // Each limit leaves the child some room, whatever rounding or a claim would say.
            float childsProofLimit =
                    Math.max(disproofLimit - level.disproof + level.proofs[best], PATIENCE * level.proofs[best]);
            float childsDisproofLimit =
                    Math.max(Math.min(proofLimit, PATIENCE * level.nextBestCost), PATIENCE * level.disproofs[best]);
            position.play(level.cells[best]);
            if (shared) {
                searchClaimed(childsProofLimit, childsDisproofLimit);
            } else {
                search(childsProofLimit, childsDisproofLimit);
            }
            position.undo();
            level.set(best, proof, disproof);
        }
    }

    private void searchClaimed(float proofLimit, float disproofLimit) {
        long claim = position.hash();
        claims.take(claim);
        search(proofLimit, disproofLimit);
        claims.release(claim);
    }

    /** Takes in what the other threads have found of the children, and where they are. */
    private void catchUp(ProofNumberLevel level) {
        for (int i = 0; i < level.count; i++) {
            position.play(level.cells[i]);
            level.claimed[i] = claims.isTaken(position.hash());
            if (!isSolved(level.proofs[i], level.disproofs[i]) && lookUp()) {
                level.set(i, proof, disproof);
            }
            position.undo();
        }
    }

    private void settle(boolean moverSucceeds) {
        proof = moverSucceeds ? SOLVED : NEVER;
        disproof = moverSucceeds ? NEVER : SOLVED;
    }

    private void guess() {
        float logits = (float) position.estimate() / HeuristicScore.PER_LOGIT;
        proof = FirstGuess.ofProof(logits, goal.moverAttacks(), goal.horizon());
        disproof = FirstGuess.ofDisproof(logits, goal.moverAttacks(), goal.horizon(), bits.moveCount());
    }

    private boolean lookUp() {
        goal.writeKey(key);
        if (table.get(key, Hashing.ofKey(key), notes) == 0) {
            return false;
        }
        proof = Float.intBitsToFloat((int) (notes[0] >>> Integer.SIZE));
        disproof = Float.intBitsToFloat((int) notes[0]);
        return true;
    }

    private void store(long nodes) {
        goal.writeKey(key);
        notes[0] = (long) Float.floatToRawIntBits(proof) << Integer.SIZE | Float.floatToRawIntBits(disproof);
        table.put(key, Hashing.ofKey(key), TableEntry.ofLower(0, Board.NONE, nodes), notes);
    }
}
