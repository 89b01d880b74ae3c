package dev.inarow.internal.learning.grading;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.internal.runtime.store.Journal;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;

/** Repeats the choices that an agent made in an earlier run of a grade, and keeps its new ones. */
record JournalledAgent(Agent agent, Journal journal) implements Agent {
    /** A quicker choice is not worth keeping, and a small game has millions. */
    private static final long NANOS_WORTH_KEEPING = TimeUnit.MILLISECONDS.toNanos(1);

    @Override
    public Choice choose(Position position, Budget budget, Monitor monitor) {
        String question = "move " + position;
        return journal.recall(question, answer -> read(answer, position)).orElseGet(() -> {
            long started = System.nanoTime();
            Choice choice = agent.choose(position, budget, monitor);
            if (System.nanoTime() - started >= NANOS_WORTH_KEEPING
                    && choice.move().isPresent()
                    && !monitor.isCancelled()) {
                journal.keep(question, write(choice));
            }
            return choice;
        });
    }

    @Override
    public void newGame() {
        agent.newGame();
    }

    /** The move, the nodes, and then each candidate with its probability. */
    private static String write(Choice choice) {
        StringJoiner words =
                new StringJoiner(" ").add(choice.move().orElseThrow().index() + " " + choice.nodes());
        choice.probabilities().forEach((cell, probability) -> words.add(cell.index() + " " + probability));
        return words.toString();
    }

    private static Choice read(String answer, Position position) {
        String[] words = answer.split(" ", -1);
        Choice choice = Choice.of(legalMove(words[0], position)).withEffort(0, Long.parseLong(words[1]));
        Map<Cell, Double> candidates = new LinkedHashMap<>();
        for (int at = 2; at < words.length; at += 2) {
            candidates.put(legalMove(words[at], position), Double.parseDouble(words[at + 1]));
        }
        long levels = candidates.values().stream().distinct().count();
        return levels == 0
                ? choice
                : levels == 1 ? choice.among(List.copyOf(candidates.keySet())) : choice.withProbabilities(candidates);
    }

    private static Cell legalMove(String index, Position position) {
        Cell move = position.game().cells().get(Integer.parseInt(index));
        if (!position.isLegal(move)) {
            throw new IllegalArgumentException(move + " is not legal.");
        }
        return move;
    }
}
