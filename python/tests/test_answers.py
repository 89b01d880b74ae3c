import functools

import numpy as np
import pytest

import inarow


@functools.cache
def minimax_for_x(position):
    if position.is_over:
        return {"x": 1, "draw": 0, "o": -1}[position.status]
    best = max if position.to_move == "x" else min
    return best(minimax_for_x(position.play(move)) for move in position.legal_moves)


def test_solve_gives_the_score_and_the_line():
    solution = inarow.solve("connect4", "4453", distance=True, line=True)
    assert (solution.value, solution.score, solution.plies, len(solution.line)) == ("loss", -2, 36, 36)
    assert inarow.Position("connect4", "4453").play(" ".join(solution.line)).status == "o"


def test_solve_out_of_budget_is_unknown():
    solution = inarow.solve("connect6", "j10", nodes=100)
    assert (solution.value, solution.complete) == ("unknown", False)


def test_the_proof_of_gomoku_is_in_the_package():
    assert inarow.solve("gomoku", "h8 i9", nodes=1000).value == "win"


@pytest.mark.parametrize("spec", ["tictactoe", "mnk:3,3,3,misere", "mnk:3,3,3,stones=2", "mnk:4,3,3,gravity"])
def test_labels_agree_with_minimax(spec):
    game = inarow.Game(spec)
    data = inarow.dataset(game, ply=4, sample=60)
    expected = np.full(data.masks.shape, np.nan)
    for row, position in zip(expected, data.positions, strict=True):
        for move in position.legal_moves:
            row[game.action(move)] = minimax_for_x(position.play(move)) * (1 if position.to_move == "x" else -1)
    assert len(data) == 60
    np.testing.assert_array_equal(data.move_values, expected)
    np.testing.assert_array_equal(data.values, np.nanmax(expected, axis=1))
    np.testing.assert_array_equal(inarow.move_values(game, data.observations), expected)


def test_an_undecided_move_has_no_value():
    assert np.isnan(inarow.move_values("ultimate", [""], nodes=100)).all()
    assert inarow.move_values("tictactoe", []).shape == (0, 9)


def test_census_and_dataset_count_tic_tac_toe():
    census = inarow.census("tictactoe")
    assert (census.positions, census.distinct, census.games, census.x_wins) == (5478, 765, 255168, 626)
    assert len(inarow.dataset("tictactoe", final=True, label="none")) == 958


def test_ask_gives_the_witness():
    answer = inarow.ask("tictactoe", "exists M CrossesWins(ResultingPosition(P, M))", ".xo/xxo/o..")
    assert answer
    assert answer.reasons[0].value == "b1"
    assert not inarow.ask("tictactoe", "CrossesWins(P)")


def test_move_wins_at_once():
    choice = inarow.move("connect4", "121212", nodes=1000)
    assert (choice.move, choice.action) == ("a4", 0)
