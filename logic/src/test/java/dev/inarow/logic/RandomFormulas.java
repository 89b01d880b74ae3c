package dev.inarow.logic;

import dev.inarow.game.Game;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Writes random statements that have a meaning in one game. */
final class RandomFormulas {
    /** The terms of each sort that are in scope. */
    private record Terms(List<String> positions, List<String> cells, List<String> lines) {
        Terms withPosition(String position) {
            return new Terms(with(positions, position), cells, lines);
        }

        Terms withCell(String cell) {
            return new Terms(positions, with(cells, cell), lines);
        }

        Terms withLine(String line) {
            return new Terms(positions, cells, with(lines, line));
        }

        private static List<String> with(List<String> list, String more) {
            return Stream.concat(list.stream(), Stream.of(more)).toList();
        }
    }

    private static final Terms GIVEN = new Terms(List.of("P0", "P"), List.of(), List.of());

    private final Game game;
    private final Random random;
    private boolean hasDefinitions;

    RandomFormulas(Game game, Random random) {
        this.game = game;
        this.random = random;
    }

    String statement(int depth, boolean overPositions) {
        return formula(depth, overPositions, GIVEN);
    }

    /** Defines Even and Odd by each other. Those with a negation stop at a finished game; the others may circle there. */
    String recursiveDefinitions() {
        boolean negates = random.nextBoolean();
        String definitions = definition("Even", "Odd", negates) + definition("Odd", pick("Even", "Odd"), negates);
        hasDefinitions = true;
        return definitions;
    }

    private String definition(String name, String called, boolean negates) {
        Terms outer = GIVEN.withCell("C");
        Terms inner = outer.withCell("M").withPosition("ResultingPosition(P, M)");
        String call = (negates ? pick("", "not ") : "") + called + "(ResultingPosition(P, M), " + cell(inner) + ")";
        // The part after the call sees whether the call has put the variables back.
        String step = quantifier() + "M in Moves(P) " + call + pick(" and ", " or ") + formula(1, false, inner) + ")";
        return name + "(P, C) := " + formula(1, false, outer) + pick(" and ", " or ")
                + (negates ? "(not Over(P) and " + step + ")" : step) + "\n";
    }

    private String formula(int depth, boolean overPositions, Terms terms) {
        String position = position(terms);
        int kind = depth == 0 ? 0 : random.nextInt(11);
        // The naive evaluator does not know Ultimate's lines, which are of small boards.
        if (kind == 10 && game.boards().isEmpty()) {
            String name = "L" + random.nextInt(2);
            return quantifier() + name + pick(" ", " in Lines ")
                    + formula(depth - 1, overPositions, terms.withLine(name)) + ")";
        }
        if (kind >= 9 || (kind == 8 && !terms.lines().isEmpty())) {
            String name = pick("C", "C1");
            String range = terms.lines().isEmpty() ? pick(" ", " in Cells ") : " in " + pick(terms.lines()) + " ";
            return quantifier() + name + range + formula(depth - 1, overPositions, terms.withCell(name)) + ")";
        }
        if (kind >= 5) {
            String name = "M" + random.nextInt(4);
            Terms inner = terms.withCell(name).withPosition("ResultingPosition(" + position + ", " + name + ")");
            return quantifier() + name + " in Moves(" + position + ") " + formula(depth - 1, overPositions, inner)
                    + ")";
        }
        if (kind == 4 && overPositions) {
            String name = pick("P", "P1");
            return quantifier() + name + " " + formula(Math.min(2, depth - 1), false, terms.withPosition(name)) + ")";
        }
        if (kind > 0) {
            return pick("(", "not (") + formula(depth - 1, overPositions, terms)
                    + pick(" and ", " or ", " -> ", " <-> ") + formula(depth - 1, overPositions, terms) + ")";
        }
        return atom(position, terms);
    }

    private String atom(String position, Terms terms) {
        if (hasDefinitions && random.nextBoolean()) {
            return pick("Even(", "Odd(") + position + ", " + cell(terms) + ")";
        }
        if (!terms.lines().isEmpty() && random.nextBoolean()) {
            return pick(cell(terms) + " in ", pick(terms.lines()) + " = ") + pick(terms.lines());
        }
        String side = pick("Crosses", "Noughts");
        return pick(
                side + pick("Wins(", "ToMove(", "CanForceWin(") + position + ")",
                pick("Draw(", "Over(", "Dead(") + position + ")",
                side + "CanForceWin(" + position + ", " + random.nextInt(5) + ")",
                "Legal(" + position + ", " + cell(terms) + ")",
                "Content(" + position + ", " + cell(terms) + ") " + pick("= X", "!= O", "= Empty"),
                "Ply(" + position + ")" + pick(" < ", " >= ", " = ") + random.nextInt(7),
                position + pick(" = ", " != ") + position(terms),
                cell(terms) + " = " + cell(terms));
    }

    private String cell(Terms terms) {
        return terms.cells().isEmpty() || random.nextInt(5) == 0 ? pick(game.cells()) : pick(terms.cells());
    }

    /** Mostly the latest, so that lines of play grow. */
    private String position(Terms terms) {
        List<String> positions = terms.positions();
        String position = random.nextInt(3) > 0 ? positions.get(positions.size() - 1) : pick(positions);
        return random.nextInt(8) == 0 ? "ResultingPosition(" + position + ", " + cell(terms) + ")" : position;
    }

    private String quantifier() {
        return pick("(exists ", "(forall ");
    }

    private String pick(String... choices) {
        return pick(List.of(choices));
    }

    private String pick(List<?> choices) {
        return choices.get(random.nextInt(choices.size())).toString();
    }
}
