package dev.inarow.bench.tune;

/**
 * One position to learn from.
 *
 * @param expectedResult the result to expect for the mover
 * @param moves the features of each move in turn, the best move's first; empty if the search had no opinion
 */
@SuppressWarnings("ArrayRecordComponent") // There are millions, and they are only read.
record TrainingExample(char[] mover, char[] other, float expectedResult, char[] moves, int featuresPerMove) {}
