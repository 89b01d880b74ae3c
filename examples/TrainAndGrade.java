package examples;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Side;
import dev.inarow.grade.Grade;
import dev.inarow.grade.Grader;
import dev.inarow.train.TrainedModel;
import dev.inarow.train.Trainer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Trains a model, saves and loads it, and grades it beside an agent of one's own. */
public final class TrainAndGrade {
    private TrainAndGrade() {}

    public static void main(String[] args) throws IOException {
        Game game = Game.of("tictactoe");
        Path file = Files.createTempFile("tictactoe", ".model");
        Trainer.builder(game).algorithm("q").games(50_000).build().train().save(file);
        Agent learned = TrainedModel.load(file).agent();
        Files.delete(file);

        Grader grader = Grader.of(game);
        System.out.println("Q-learning: " + grader.grade(learned));

        // Saying that this is the only move it might choose makes the grade exact.
        Agent firstFreeCell = (position, budget, monitor) -> {
            Cell move = position.legalMoves().get(0);
            return Choice.of(move).among(List.of(move));
        };
        Grade grade = grader.grade(firstFreeCell);
        System.out.println("First free cell: " + grade);
        System.out.println("As X it loses " + grade.as(Side.X).exploit().orElseThrow());
    }
}
