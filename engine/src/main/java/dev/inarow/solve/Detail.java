package dev.inarow.solve;

/** What a solver may be asked for beyond the value and a best move. Each costs more search. */
public enum Detail {
    /** How long the game lasts when the winner hurries and the loser delays. The best move then does so too. */
    DISTANCE,
    /** An evaluation of every legal move. */
    EACH_MOVE,
    /** Best play by both sides, to the end of the game. */
    LINE
}
