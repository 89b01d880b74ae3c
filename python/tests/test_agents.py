import numpy as np
import pytest

import inarow


def uniform(observations, masks):
    return masks / masks.sum(axis=1, keepdims=True)


def first_legal(observations, masks):
    return masks.argmax(axis=1)


def perfect(observations, masks):
    return np.nanargmax(inarow.move_values("tictactoe", observations), axis=1)


def knows_nothing(observations, masks):
    return uniform(observations, masks), np.zeros(len(masks))


class LastLegal:
    def choose(self, position):
        return position.legal_moves[-1]


def test_a_stochastic_policy_is_graded_exactly_and_in_batches():
    sizes = []
    grade = inarow.grade("tictactoe", lambda *inputs: sizes.append(len(inputs[0])) or uniform(*inputs))
    assert (grade.exact, grade.exploitable, grade.mistakes.positions) == (True, True, 4520)
    assert grade.x.against_random == pytest.approx((737 / 1260, 8 / 63, 121 / 420))
    assert len(sizes) <= 3


def test_mistakes_are_those_of_the_data_set():
    data = inarow.dataset("tictactoe")
    open_games = data.masks.any(axis=1)
    chosen = data.move_values[np.arange(len(data)), data.masks.argmax(axis=1)]
    grade = inarow.grade("tictactoe", first_legal)
    assert grade.exact
    assert grade.mistakes.count == np.count_nonzero(chosen[open_games] < data.values[open_games])


def test_the_exploit_is_a_game_that_the_policy_plays_and_loses():
    exploit = inarow.grade("tictactoe", first_legal).o.exploit
    assert exploit.status == "x"
    for ply in range(1, len(exploit.moves), 2):
        assert inarow.move("tictactoe", " ".join(exploit.moves[:ply]), agent=first_legal).move == exploit.moves[ply]


def test_a_perfect_policy_cannot_be_exploited():
    grade = inarow.grade("tictactoe", perfect)
    assert (grade.exact, grade.exploitable, grade.mistakes.count) == (True, False, 0)


def test_a_policy_that_draws_its_own_lots_is_not_graded_exactly():
    random = np.random.default_rng(1)
    assert not inarow.grade("tictactoe", lambda _, masks: (random.random(masks.shape) + masks).argmax(axis=1)).exact


def test_a_large_game_is_sampled():
    grade = inarow.grade("connect4", first_legal, sample=20, games=2)
    assert (grade.exact, grade.exploitable) == (False, True)
    assert grade.x.exploit.status != "x"
    assert 0 < grade.mistakes.count < grade.mistakes.positions


def test_only_the_given_positions_are_graded():
    mistakes = inarow.grade("tictactoe", first_legal, positions=["a1 a2 b1 b2", "b2"]).mistakes
    assert (mistakes.count, mistakes.positions) == (1, 2)


def test_python_agents_play_every_game(game):
    result = inarow.match(game, uniform, LastLegal(), games=2)
    won = [end.status == side for end, side in zip(result.games, "xo", strict=True)]
    assert (result.wins, result.wins + result.draws + result.losses, result.forfeits) == (sum(won), 2, [])


@pytest.mark.parametrize(
    ("policy", "words"),
    [
        (lambda _, masks: np.zeros(len(masks), int), "Action 0 is not legal"),
        (lambda _, masks: np.full(len(masks), 9), "no action 9"),
        (lambda _, masks: np.ones(masks.shape), "apply the masks"),
        (lambda _, masks: masks * np.nan, "finite"),
        (lambda _, masks: masks * 0.0, "probability 0"),
        (lambda _, masks: 4, "shape"),
    ],
)
def test_a_bad_answer_is_named(policy, words):
    with pytest.raises(ValueError, match=words):
        inarow.grade("tictactoe", policy)


def test_a_policys_own_exception_comes_out_as_it_is():
    with pytest.raises(ZeroDivisionError):
        inarow.match("connect4", lambda *_: 1 // 0, "random")


@pytest.mark.parametrize("leaves", [1, 16])
def test_tree_search_finds_the_best_moves(leaves):
    data = inarow.dataset("tictactoe", ply=3, distinct=True)
    found = inarow.TreeSearch("tictactoe", knows_nothing, simulations=2000, leaves=leaves).search(data.positions)
    np.testing.assert_array_equal(data.move_values[np.arange(len(data)), found.actions], data.values)
    np.testing.assert_allclose(found.policies.sum(axis=1), 1, rtol=1e-5)
    assert not found.policies[~data.masks].any()


def test_tree_search_follows_the_networks_values_and_asks_in_batches():
    sizes = []

    def likes_the_corner(observations, masks):
        sizes.append(len(masks))
        return uniform(observations, masks), 0.9 * (observations[:, -1, 0, 0] - observations[:, -1, 0, 1])

    found = inarow.TreeSearch("connect4", likes_the_corner, simulations=200, leaves=8).search(["", "4"])
    assert found.actions.tolist() == [0, 0]
    assert max(sizes) == 16
    assert len(sizes) < 50


def test_tree_search_is_an_agent():
    assert inarow.match("connect4", inarow.TreeSearch("connect4", knows_nothing), "random", games=4).wins == 4
