package dev.inarow.internal.solver.gravity;

/**
 * The scores inside a gravity search. Sides alternate there, so a score counts moves and not plies, as Pascal Pons' does:
 * a win with the very last stones is 1, and each move sooner adds 1. All are for a mover with {@code empties} empty cells.
 */
final class MoveScores {
    private MoveScores() {}

    /** Returns the score of a win with the mover's first, second or later move from now. */
    static int winIn(int moves, int empties) {
        return (empties + 3) / 2 - moves;
    }

    /** Returns the score of a loss to the opponent's first, second or later move from now. */
    static int lossIn(int moves, int empties) {
        return -winIn(moves, empties - 1);
    }

    /** Returns about how many plies ahead the search for this target has to look. */
    static int horizon(int empties, int target) {
        return empties - Math.abs(2 * target - 1);
    }

    /** The mover's wins come an odd number of plies from now, and its losses an even number. */
    static int toPlies(int score, int empties) {
        int parity = empties & 1;
        return score == 0 ? 0 : score > 0 ? 2 * score - parity : 2 * score + 1 - parity;
    }

    /** Returns the least score that reaches a target in plies. */
    static int targetInMoves(int target, int empties) {
        int moves = -empties;
        while (toPlies(moves, empties) < target) {
            moves++;
        }
        return moves;
    }
}
