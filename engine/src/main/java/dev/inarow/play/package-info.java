/** The built-in agents by name, and matches between any agents. */
@NullMarked
package dev.inarow.play;

import org.jspecify.annotations.NullMarked;
