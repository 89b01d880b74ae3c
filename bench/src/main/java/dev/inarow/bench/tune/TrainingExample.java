package dev.inarow.bench.tune;

/**
 * One position to learn from.
 *
 * @param mover the features as the side to move sees them
 * @param other the features as its opponent sees them
 * @param expectedResult the target for the mover, from 0 to 1
 * @param moves the features of each move in turn, the best move's first; empty if the search had no best move
 */
@SuppressWarnings("ArrayRecordComponent") // There are millions, and they are only read.
record TrainingExample(char[] mover, char[] other, float expectedResult, char[] moves, int featuresPerMove) {}
