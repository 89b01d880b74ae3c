/** Not API. The Gomocup, CodinGame and Connect6 protocols, as the manager of another engine and as the engine. */
@NullMarked
package dev.inarow.internal.protocol;

import org.jspecify.annotations.NullMarked;
