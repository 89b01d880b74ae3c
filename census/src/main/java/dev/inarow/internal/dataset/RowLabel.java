package dev.inarow.internal.dataset;

import java.util.List;

/** What the class column says. The constants' names are the API's, and are stored in a job file. */
public enum RowLabel {
    NONE(List.of()),
    /** How the game stands, in the order of a board's statuses. */
    RESULT(List.of("pending", "x", "o", "draw")),
    /** Whether X has won, in UCI's words. */
    XWINS(List.of("positive", "negative")),
    /** With perfect play, for the side to move. */
    VALUE(List.of("win", "loss", "draw"));

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<String> classes;

    RowLabel(List<String> classes) {
        this.classes = classes;
    }
}
