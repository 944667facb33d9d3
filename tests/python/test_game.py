import copy
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import twinlamp


def play(game, commands):
    return [game.step(command) for command in commands]


def test_the_walkthrough_wins_and_its_rewards_add_up(tutorial, walkthrough):
    game = twinlamp.open(tutorial, seed=3)
    turns = play(game, walkthrough)
    assert [turn.over for turn in turns].index(True) == len(turns) - 1
    assert turns[-1].won
    assert sum(turn.reward for turn in turns) == turns[-1].score == game.cartridge.max_score == 50
    assert game.valid_commands() == []


def test_a_seed_repeats_a_game_and_no_seed_varies_it(probe):
    def rolls(seed):
        return play(twinlamp.open(probe, seed), ["roll"] * 10)

    assert rolls(0) == rolls(0) != rolls(1)
    assert rolls(None) != rolls(None)


@pytest.mark.parametrize(
    "duplicate",
    [twinlamp.Game.fork, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
def test_a_duplicate_plays_on_alike_and_apart(tutorial, walkthrough, duplicate):
    game = twinlamp.open(tutorial, seed=3)
    play(game, walkthrough[:15])
    assert play(duplicate(game), walkthrough[15:]) == play(game, walkthrough[15:])


def test_a_pickled_snapshot_restores_in_another_game(tutorial, walkthrough):
    game = twinlamp.open(tutorial, seed=3)
    play(game, walkthrough[:15])
    pickled = pickle.dumps(game.snapshot())
    other = twinlamp.open(tutorial)
    other.restore(pickle.loads(pickle.dumps(pickle.loads(pickled))))
    assert play(other, walkthrough[15:]) == play(game, walkthrough[15:])


def test_a_snapshot_of_the_first_format_still_restores(source, walkthrough):
    game = twinlamp.open("tutorial")
    game.restore(twinlamp.Snapshot((source / "tests/python/tutorial-1.snapshot").read_bytes()))
    assert game.turn.moves == game.status().moves > 0
    assert play(game, walkthrough[15:])[-1].won


def test_a_pickle_finds_its_story_from_another_folder(probe, monkeypatch, tmp_path):
    monkeypatch.chdir(probe.parent)
    pickled = pickle.dumps(twinlamp.open(probe.name))
    monkeypatch.chdir(tmp_path)
    assert pickle.loads(pickled).step("count").text.strip() == "1"


def test_the_tree_holds_what_the_player_has_taken(tutorial, walkthrough):
    game = twinlamp.open(tutorial, seed=3)
    play(game, walkthrough[: walkthrough.index("take torch") + 1])
    objects = game.objects()
    player = game.object(game.player())
    assert any("torch" in each.name for each in objects if each.parent == player.number)
    assert game.object(player.child).parent == player.number
    assert game.object(player.parent).name == game.status().room
    assert objects == [game.object(number + 1) for number in range(len(objects))]
    assert game.object(0) is game.object(len(objects) + 1) is game.object(65537) is None
    assert "torch" in game.cartridge.vocabulary().nouns
    assert game.cartridge.knows("TORCH")


def test_each_valid_command_changes_the_world(tutorial):
    game = twinlamp.open(tutorial, seed=3)
    start, start_hash = game.snapshot(), game.world_hash()
    commands = game.valid_commands()
    assert len(commands) > 1
    for command in commands:
        game.restore(start)
        assert game.world_hash() == start_hash
        game.step(command)
        assert game.changed_world()


@pytest.mark.parametrize("waits", [0, 1, 63, 64, 65])
def test_a_change_is_told_however_many_turns_went_unasked(tutorial, waits):
    game = twinlamp.open(tutorial, seed=3)
    assert not game.changed_world()
    play(game, ["score"] * waits + ["west"])
    state = bytes(game.snapshot())
    assert game.changed_world()
    assert game.changed_world()
    assert bytes(game.snapshot()) == state
    play(game, ["east", "score"])
    assert not game.changed_world()


def test_keys_timers_and_the_upper_window(probe):
    game = twinlamp.open(probe)
    game.step("key")
    assert game.waiting_for == "key"
    assert "Key 27." in game.press("escape").text
    with pytest.raises(twinlamp.BadInput, match="waiting for a line"):
        game.press("x")
    with pytest.raises(twinlamp.BadInput, match="no time limit"):
        game.time_out()
    game.step("timer")
    assert "Ring." in game.time_out().text
    play(game, ["", "top"])
    assert game.upper_window() == ["Count 0"]


def test_a_games_own_save_fails_and_writes_nothing(probe, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = twinlamp.open(probe)
    assert "Save 0." in game.step("save").text
    assert game.waiting_for == "line"
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("command", "cause"), [("crash", "zero"), ("loop", "10000 steps")])
def test_a_fault_is_raised_and_a_snapshot_recovers(probe, command, cause):
    game = twinlamp.open(probe, max_steps=10000)
    before = game.snapshot()
    with pytest.raises(twinlamp.Fault, match=cause):
        game.step(command)
    for faulted in (game, pickle.loads(pickle.dumps(game))):
        with pytest.raises(twinlamp.BadInput, match="has stopped"):
            faulted.step("count")
    game.restore(before)
    assert game.step("count").text.strip() == "1"


def test_a_failed_rule_is_raised_and_play_goes_on(tmp_path):
    world = tmp_path / "world.yaml"
    world.write_text(
        "id: failing\ntitle: Failing\nplayer: {in: hall}\nvariables: {zero: 0}\n"
        "rooms: {hall: {name: Hall, rules: [{instead: jump, set: score = 1 / zero}]}}\n"
    )
    game = twinlamp.open(world)
    with pytest.raises(twinlamp.Fault, match=r"world\.yaml:5"):
        game.step("jump")
    assert "Hall" in game.step("look").text


def test_bad_input_names_its_cause_and_changes_nothing(probe, tmp_path):
    with pytest.raises(FileNotFoundError, match=r"absent\.z5"):
        twinlamp.open("absent.z5")
    (tmp_path / "junk.z5").write_text("not a story")
    with pytest.raises(twinlamp.BadInput, match=r"junk\.z5"):
        twinlamp.open(tmp_path / "junk.z5")
    with pytest.raises(twinlamp.BadInput, match="a seed must be"):
        twinlamp.open(probe, seed=-1)

    game = twinlamp.open(probe)
    with pytest.raises(twinlamp.BadInput, match="one line"):
        game.step("count\ncount")
    with pytest.raises(twinlamp.BadInput, match="damaged"):
        twinlamp.Snapshot(bytes(game.snapshot())[:-1])
    for other in (twinlamp.open("tutorial"), twinlamp.open("tutorial-z")):
        for snapshot in (other.snapshot(), twinlamp.Snapshot(bytes(other.snapshot()))):
            with pytest.raises(twinlamp.BadInput):
                game.restore(snapshot)
    assert game.step("count\r\n").text.strip() == "1"


def test_other_threads_run_during_a_turn_but_cannot_use_the_game(probe):
    game = twinlamp.open(probe, max_steps=50_000_000)
    start = game.snapshot()
    refused = threading.Event()

    def loop_until_seen():
        while not refused.is_set():
            game.restore(start)
            with pytest.raises(twinlamp.Fault):
                game.step("loop")

    with ThreadPoolExecutor() as pool:
        looping = pool.submit(loop_until_seen)
        try:
            with pytest.raises(twinlamp.Error, match="another thread"):
                while not looping.done():
                    game.snapshot()
        finally:
            refused.set()
        looping.result()


def test_every_bundled_world_opens(shared):
    assert twinlamp.open("lost-property").cartridge.max_score == 100
    assert twinlamp.open("tutorial", language="es").turn != twinlamp.open("tutorial").turn
    for number, most in [(1, 350), (2, 400), (3, 7)]:
        port = twinlamp.Cartridge(f"zork{number}-native", story=shared(f"stories/zork{number}.z3"))
        assert pickle.loads(pickle.dumps(port)).max_score == most
