package dev.inarow.internal.board;

/** Marks a list of moves that never changes and holds none twice, so that it needs neither a copy nor a check. */
public interface DistinctMoves {}
