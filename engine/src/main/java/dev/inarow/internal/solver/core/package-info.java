/** What all exact searches share: scores, tables, threads and the choice of probes. Not API. */
@NullMarked
package dev.inarow.internal.solver.core;

import org.jspecify.annotations.NullMarked;
