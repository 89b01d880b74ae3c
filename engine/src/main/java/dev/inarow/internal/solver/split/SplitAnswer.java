package dev.inarow.internal.solver.split;

import dev.inarow.internal.solver.proof.ProofOutline;
import dev.inarow.internal.solver.prover.lines.Zone;

/**
 * The answer to a {@link SplitQuestion}, with the strategy of the side that succeeds.
 *
 * @param move that side's, if it is to move and one is known
 * @param zone must not be changed
 * @param bytes roughly what the strategy adds to a proof
 */
record SplitAnswer(boolean attackerWins, int move, ProofOutline outline, Zone zone, double bytes) {}
