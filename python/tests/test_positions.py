import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import inarow


def test_a_position_is_read_played_and_taken_back():
    position = inarow.Position("connect4", "4453")
    assert position.moves == ["d1", "d2", "e1", "c1"]
    assert (position.to_move, position.status) == ("x", "pending")
    assert position.play(np.int64(3)) == position.play("d3")
    assert position.play(3).undo() == position
    assert inarow.Position("connect4", "1212121").status == "x"


def test_positions_and_set_ups_are_pickled_whole(played):
    for position in [*played[::7], inarow.Position("tictactoe", "xx./.../... o").play("c3")]:
        copy = pickle.loads(pickle.dumps(position))
        assert (copy, copy.moves, hash(copy)) == (position, position.moves, hash(position))


def test_an_observation_reads_from_the_top_left_with_the_mover_first():
    observations, masks = inarow.Game("tictactoe").observe(["a3 b2 c1"])
    assert observations[0, :, :, 0].tolist() == [[0, 0, 0], [0, 1, 0], [0, 0, 0]]
    assert observations[0, :, :, 1].tolist() == [[1, 0, 0], [0, 0, 0], [0, 0, 1]]
    assert np.flatnonzero(~masks[0]).tolist() == [0, 4, 8]


def test_masks_are_the_legal_moves(game, played):
    for position, mask in zip(played, game.observe(played)[1], strict=True):
        assert np.flatnonzero(mask).tolist() == sorted(map(game.action, position.legal_moves))


def test_an_observation_tells_the_whole_state(game, played):
    # Later in an open game both sides may have a line on a small board, which no set-up can hold.
    last_ply = 20 if game.name == "ultimate-open" else 81
    observations, masks = game.observe([each for each in played if not each.is_over and len(each.moves) <= last_ply])
    read_back, masks_read_back = game.observe(observations)
    assert np.array_equal(read_back, observations)
    assert np.array_equal(masks_read_back, masks)


def test_an_observation_tells_which_stone_of_the_turn_it_is():
    observations, _ = inarow.Game("connect6").observe(["", "j10", "j10 j11"])
    assert observations[:, 0, 0, 2].tolist() == [0, 1, 0]


def test_a_picture_has_every_stone(played):
    position = played[-1]
    shapes = [element.tag.rpartition("}")[2] for element in ElementTree.fromstring(position._repr_svg_()).iter()]
    assert shapes.count("path") + shapes.count("circle") == len(position.moves)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: inarow.Game("chess"), "chess"),
        (lambda: inarow.Position("connect4", "4444444"), "full"),
        (lambda: inarow.Position("tictactoe").play(9), "no action 9"),
        (lambda: inarow.Position("tictactoe").play(1.5), "one integer"),
        (lambda: inarow.Position("tictactoe").undo(), "no move"),
        (lambda: inarow.solve("tictactoe", time=-1), "time must be"),
        (lambda: inarow.solve("connect4", inarow.Position("tictactoe")), "not a position of connect4"),
        (lambda: inarow.Game("tictactoe").observe(["b2", "z9"]), "Position 1"),
        (lambda: inarow.Game("tictactoe").observe(np.ones((1, 3, 3, 2))), "Observation 0"),
        (lambda: inarow.Game("tictactoe").observe(np.zeros((3, 3, 2))), "shape"),
        (lambda: inarow.ask("tictactoe", "exists M Nonsense(P)"), "Nonsense"),
    ],
)
def test_bad_input_is_a_value_error_that_names_the_cause(call, words):
    with pytest.raises(ValueError, match=words):
        call()
