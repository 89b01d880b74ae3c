/**
 * Runs other programs as agents. Each subclass of {@code OutsideAgent} speaks the manager's end of one protocol, through
 * an {@code EngineProcess}. What both ends of a protocol need, such as its notation, is here too. It is not API.
 */
@NullMarked
package dev.inarow.internal.arena.protocol;

import org.jspecify.annotations.NullMarked;
