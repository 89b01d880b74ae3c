package dev.inarow.solve;

/** The moves that a puzzle allows its winner. The names come from five in a row, and hold for any length of line. */
public enum Threats {
    /** Each move must win, or leave a four: a cell on which the next stone would win. This is VCF. */
    FOURS,
    /** Each move may also leave just a three: a cell on which the next stone would make two winning cells. This is VCT. */
    FOURS_AND_THREES
}
