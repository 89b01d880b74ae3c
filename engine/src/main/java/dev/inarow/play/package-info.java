/** Makes the built-in agents by name, plays matches between any agents, and runs one as an engine. */
@NullMarked
package dev.inarow.play;

import org.jspecify.annotations.NullMarked;
