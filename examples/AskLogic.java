package examples;

import dev.inarow.game.Game;
import dev.inarow.logic.LogicAnswer;
import dev.inarow.logic.ModelChecker;
import dev.inarow.logic.Statement;

/** Asks whether X can win at once, counts the positions where that is so, and answers a sheet of exercises. */
public final class AskLogic {
    private static final String EXERCISES = """
            (a) exists M1 forall M2 ... exists M9 CrossesWins(...)
            (b) forall M1 exists M2 ... exists M8 NoughtsWins(...)
            (c) not (a) and not (b)
            """;

    private AskLogic() {}

    public static void main(String[] args) {
        Game game = Game.of("tictactoe");
        ModelChecker checker = ModelChecker.of(game);
        Statement winsAtOnce = Statement.parse("not Over(P) and exists M CrossesWins(...)");
        LogicAnswer answer = checker.ask(winsAtOnce, game.parse("a1 b1 a2 b2"));
        System.out.println(answer + " " + answer.reasons());
        System.out.println(checker.count(winsAtOnce, game.start()));
        for (Statement exercise : Statement.parseAll("the exercises", EXERCISES)) {
            System.out.println(exercise.label().orElseThrow() + ": " + checker.ask(exercise, game.start()));
        }
    }
}
