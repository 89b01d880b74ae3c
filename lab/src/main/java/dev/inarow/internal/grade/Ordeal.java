package dev.inarow.internal.grade;

import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.model.Judge;
import dev.inarow.internal.model.PositionIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tries every move of the opponent against every move that the candidate might choose, on one side. */
final class Ordeal {
    /** The chances against a random player; and the worst result, with the move that leads there. */
    private record Prospect(double win, double draw, double loss, int worst, int move) {}

    private static final int BYTES_PER_PROSPECT = 56;

    private final Candidate candidate;
    private final int side;
    private final Optional<Survey> survey;
    private final Walker walker;
    private final Board board;
    private final List<@Nullable Prospect> prospects = new ArrayList<>();
    private Mistakes mistakes = Mistakes.NONE;
    private boolean whole = true;

    /** Without a survey it stops at a result below this, as the rest would tell nothing more. */
    private final int valueForSide;

    Ordeal(Rules rules, Candidate candidate, int side, int valueForSide, Optional<Survey> survey, long mostPositions) {
        this.candidate = candidate;
        this.side = side;
        this.valueForSide = valueForSide;
        this.survey = survey;
        walker = new Walker(rules, mostPositions);
        board = walker.board;
    }

    static long bytesPerPosition(Rules rules) {
        return BYTES_PER_PROSPECT + 2L * PositionIndex.bytesEach(PositionKey.wordsFor(rules.newBoard()));
    }

    SideGrade run(Position start) {
        Prospect prospect = prospectOf(start);
        Position end = start;
        for (Prospect next = prospect; prospect.worst() < valueForSide && !end.isOver(); next = prospectOf(end)) {
            walker.play(next.move());
            end = end.play(start.game().cells().get(next.move()));
        }
        boolean exploited = prospect.worst() < valueForSide;
        boolean certain = whole && candidate.isOpen();
        return new SideGrade(
                SideGrade.valueOf(valueForSide),
                exploited || certain ? Optional.of(exploited) : Optional.empty(),
                exploited ? Optional.of(end) : Optional.empty(),
                whole && survey.isPresent()
                        ? Optional.of(new SideGrade.Odds(prospect.win(), prospect.draw(), prospect.loss()))
                        : Optional.empty());
    }

    /** Counts over the positions that the candidate's own play can reach. */
    Mistakes mistakes() {
        return mistakes;
    }

    private Prospect prospectOf(Position position) {
        if (board.status() != Board.PENDING) {
            int result = Judge.sign(side) * Judge.resultForX(board.status());
            return new Prospect(result > 0 ? 1 : 0, result == 0 ? 1 : 0, result < 0 ? 1 : 0, result, Board.NONE);
        }
        int number = walker.number();
        if (number == PositionIndex.NONE) {
            whole = false;
            return new Prospect(0, 0, 0, 1, Board.NONE);
        }
        if (number == prospects.size()) {
            prospects.add(null);
            prospects.set(number, explore(position));
        }
        return Objects.requireNonNull(prospects.get(number));
    }

    private Prospect explore(Position position) {
        List<Cell> moves = board.toMove() == side ? candidate.movesAt(position) : position.legalMoves();
        if (board.toMove() == side && survey.isPresent()) {
            mistakes = mistakes.plus(new Mistakes(1, survey.get().errs(board.moves(), moves) ? 1 : 0, 0));
        }
        Prospect all = new Prospect(0, 0, 0, Integer.MAX_VALUE, Board.NONE);
        for (Cell move : moves) {
            walker.play(move.index());
            Prospect after = prospectOf(position.play(move));
            walker.undo();
            all = new Prospect(
                    all.win() + after.win() / moves.size(),
                    all.draw() + after.draw() / moves.size(),
                    all.loss() + after.loss() / moves.size(),
                    Math.min(all.worst(), after.worst()),
                    after.worst() < all.worst() ? move.index() : all.move());
            if (survey.isEmpty() && (all.worst() < valueForSide || !whole)) {
                whole = false;
                break;
            }
        }
        return all;
    }
}
