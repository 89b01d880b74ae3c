package dev.inarow.internal.logic.syntax;

/** The kinds of thing that a term may stand for, as in many-sorted logic. */
public enum Sort {
    POSITION,
    /** A cell that ranges over the legal moves of one position. It may stand wherever a cell may. */
    MOVE,
    CELL,
    LINE,
    CONTENT,
    NUMBER
}
