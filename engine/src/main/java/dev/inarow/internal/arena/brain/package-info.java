/**
 * Speaks the engine's end of each protocol, so that another program, the manager, can run an agent. Each {@code ...Brain}
 * reads from a {@code ManagerConnection} and asks a {@code TimedAgent}. It is not API.
 */
@NullMarked
package dev.inarow.internal.arena.brain;

import org.jspecify.annotations.NullMarked;
