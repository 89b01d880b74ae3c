package dev.inarow.internal.runtime.store;

import java.nio.file.Path;

/**
 * The kind of a file of saved games. Another game is not an earlier output to write over, so the kind alone decides
 * nothing: once the writer holds the claim, it checks that the contents are its own or that the claim is forced.
 */
public enum SavedGames implements FileKind {
    KIND;

    @Override
    public String noun() {
        return "file of games";
    }

    @Override
    public boolean recognises(Path file) {
        return true;
    }
}
