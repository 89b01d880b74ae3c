package dev.inarow.game;

import dev.inarow.internal.board.Board;

/** A player. X moves first, unless a set-up says otherwise. */
public enum Side {
    X,
    O;

    public Side opponent() {
        return this == X ? O : X;
    }

    int stone() {
        return this == X ? Board.X : Board.O;
    }

    static Side of(int side) {
        return side == Board.X ? X : O;
    }
}
