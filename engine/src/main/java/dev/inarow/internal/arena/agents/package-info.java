/** Agent specs, and the agents that need no search of their own. Not API. */
@NullMarked
package dev.inarow.internal.arena.agents;

import org.jspecify.annotations.NullMarked;
