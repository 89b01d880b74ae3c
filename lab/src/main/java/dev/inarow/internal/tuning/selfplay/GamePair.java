package dev.inarow.internal.tuning.selfplay;

import java.io.Serializable;
import java.util.List;

/**
 * Two games, which is the unit of work. In a contest they are on one opening, with the sides swapped.
 *
 * @param halfPoints in a contest, the challenger's for each game: 2 for a win, and 1 for a draw
 */
public record GamePair(List<SelfPlayGame> games, List<Integer> halfPoints) implements Serializable {}
