/** The agents by name. Not API. */
@NullMarked
package dev.inarow.internal.arena.registry;

import org.jspecify.annotations.NullMarked;
