/** Finds an agent's factory by its name. A new kind of agent is added to {@code AgentRegistry}. It is not API. */
@NullMarked
package dev.inarow.internal.arena.registry;

import org.jspecify.annotations.NullMarked;
