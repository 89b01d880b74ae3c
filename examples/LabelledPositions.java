package examples;

import dev.inarow.census.Dataset;
import dev.inarow.game.Game;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.Map;
import java.util.TreeMap;

/** Streams tic-tac-toe's openings of two moves with their exact values, and counts how many X wins. */
public final class LabelledPositions {
    private LabelledPositions() {}

    public static void main(String[] args) {
        Dataset openings =
                Dataset.builder(Game.of("tictactoe")).ply(2).distinct(true).build();
        Map<String, Integer> byValue = new TreeMap<>();
        openings.forEachRow(
                (position, value) -> byValue.merge(value, 1, Integer::sum), Budget.standard(), Monitor.NONE);
        System.out.println(byValue);
    }
}
