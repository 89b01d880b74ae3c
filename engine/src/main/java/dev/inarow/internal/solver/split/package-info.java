/**
 * Solves a position in parts, which threads or a cluster search and a folder keeps.
 *
 * <p>Each part asks one question: can this side win after these moves? A search gets an allowance of nodes to answer it.
 * If that is too few, the question is split into one for each move. {@code SplitTree} holds the questions as an AND/OR
 * tree, {@code SplitScheduler} picks the next, and {@code PartSolver} searches it and writes its subproof. Not API.
 */
@NullMarked
package dev.inarow.internal.solver.split;

import org.jspecify.annotations.NullMarked;
