/** The Gomocup, CodinGame and Connect6 protocols, as the manager of another engine and as the engine. Not API. */
@NullMarked
package dev.inarow.internal.arena.protocol;

import org.jspecify.annotations.NullMarked;
