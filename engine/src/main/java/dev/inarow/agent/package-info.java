/** What a player of games is: implement {@link dev.inarow.agent.Agent} to bring your own. */
@NullMarked
package dev.inarow.agent;

import org.jspecify.annotations.NullMarked;
