package dev.inarow.internal.split;

import dev.inarow.internal.lines.Zone;
import dev.inarow.internal.proof.Outline;

/**
 * The answer to a {@link Question}, with the strategy of the side that succeeds.
 *
 * @param move that side's, if it is to move and one is known
 * @param zone must not be changed
 * @param bytes roughly what the strategy adds to a proof
 */
record Answer(boolean attackerWins, int move, Outline outline, Zone zone, double bytes) {}
