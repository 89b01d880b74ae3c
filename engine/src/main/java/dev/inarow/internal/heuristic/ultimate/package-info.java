/** The engine for Ultimate on boards of three by three. Not API. */
@NullMarked
package dev.inarow.internal.heuristic.ultimate;

import org.jspecify.annotations.NullMarked;
