/** The engine for Gomoku: its threats and their defences, and a VCT search for the prover. Not API. */
@NullMarked
package dev.inarow.internal.heuristic.gomoku;

import org.jspecify.annotations.NullMarked;
