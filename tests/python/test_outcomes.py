"""The score, deaths and endings, which no story reports."""

import pytest

import twinlamp


def last_turn(story, *commands):
    game = twinlamp.Game(twinlamp.Cartridge(story), skip_pauses=True)
    return [game.step(command) for command in commands][-1]


def test_a_score_is_found_without_a_status_line(endings):
    turn = last_turn(endings, "gain", "score", "pay")
    assert (turn.score, turn.reward, turn.moves) == (595, -5, 2)
    assert twinlamp.Cartridge(endings).max_score == 1200


def test_a_game_with_no_score_counts_its_inputs(probe):
    turn = last_turn(probe, "count", "count")
    assert (turn.score, turn.moves) == (0, 2)
    assert twinlamp.Cartridge(probe).max_score == 0


@pytest.mark.parametrize(
    ("commands", "died", "over", "won"),
    [
        ("help", False, False, False),
        ("menu", False, False, False),
        ("choose", False, True, False),
        ("sign", False, False, False),
        ("stumble", True, False, False),
        ("stumble look", False, False, False),
        ("gain gain fall", True, True, False),
        ("win", False, True, True),
        ("win look", False, True, True),
        ("win restart", False, False, False),
        ("pause", False, True, True),
        ("pause x look", False, True, True),
        ("gain leave", False, True, False),
        ("gain gain leave", False, True, True),
        ("retire", False, True, True),
        ("quit", False, True, False),
    ],
)
def test_an_ending_is_told_from_what_only_reads_like_one(endings, commands, died, over, won):
    turn = last_turn(endings, *commands.split())
    assert (turn.died, turn.over, turn.won) == (died, over, won)


@pytest.mark.parametrize(
    ("name", "story", "script", "seed"),
    [
        (None, "zork1.z3", "zork1", 12),
        ("zork1-native", "zork1.z3", "zork1", 12),
        (None, "advent.z5", "advent", 5),
    ],
)
def test_a_real_game_is_won_at_its_last_command(shared, name, story, script, seed):
    story = shared(f"stories/{story}")
    game = twinlamp.open(name or story, seed, story=story)
    commands = shared(f"playthroughs/{script}.commands").read_text().splitlines()
    *earlier, last = [game.step(command) for command in commands]
    assert not any(turn.over or turn.died for turn in earlier)
    assert (last.won, last.score, game.cartridge.max_score) == (True, 350, 350)
