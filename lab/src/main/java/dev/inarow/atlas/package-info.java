/** Looks up who wins a whole game with perfect play, and the grounds for that. */
@NullMarked
package dev.inarow.atlas;

import org.jspecify.annotations.NullMarked;
