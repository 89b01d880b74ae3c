/**
 * Speaks the engine protocols from both ends. A subclass of {@code OutsideAgent} is the manager, which runs another
 * program as an agent. A class named {@code ...Brain} is the engine, which another program runs. It is not API.
 */
@NullMarked
package dev.inarow.internal.arena.protocol;

import org.jspecify.annotations.NullMarked;
