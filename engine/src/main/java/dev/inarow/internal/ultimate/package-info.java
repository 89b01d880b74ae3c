/** The engine for Ultimate on boards of three by three. Not API. */
@NullMarked
package dev.inarow.internal.ultimate;

import org.jspecify.annotations.NullMarked;
