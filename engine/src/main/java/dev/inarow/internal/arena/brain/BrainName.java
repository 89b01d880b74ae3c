package dev.inarow.internal.arena.brain;

import dev.inarow.internal.text.Wording;

/** What an engine says of itself. Neither part can break the protocol's line or its quotes. */
public record BrainName(String engine, String version) {
    public BrainName {
        engine = Wording.plain(engine).replace('"', '\'');
        version = Wording.plain(version).replace('"', '\'');
    }
}
