/**
 * Makes agents out of the searches: reads an agent's spec, shares its budget out among its searches, and turns their
 * results into a choice. {@code EngineAgents} shows how the parts wrap each other. It is not API.
 */
@NullMarked
package dev.inarow.internal.arena.agents;

import org.jspecify.annotations.NullMarked;
