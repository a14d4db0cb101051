import shutil
from random import Random

import msgspec
import pytest

from engine.packs.problems import FileError
from table.packs import bundled_library
from table.records.keeping import KeptGame, new_header
from table.records.reading import read_record
from table.records.writing import Scribe, deal_frames
from table.setup import Seating
from tests.helpers import ROOT
from tests.table.records.recorded import begin, decide, finished, play, run, waiting_for

GENERALS = list(bundled_library().generals)
GAMES = [
    *(
        {"players": 10, "generals": tuple(GENERALS[n : n + 10])}
        for n in range(0, len(GENERALS), 10)
    ),
    {"players": 5, "bots": "normal", "swaps": 2, "redraws": 2, "humans": 1},
    {"players": 4, "kind": "hosted", "humans": 1},
    *({"packs": ("standard_cards", "standard", pack)} for pack in ("btr", "d100", "infinite")),
    {"players": 4, "mode": "2v2", "swaps": 1},
    {"players": 3, "mode": "1v2"},
    {"players": 2, "mode": "1v1"},
    {"players": 6, "mode": "3v3", "humans": 3},
]


def facts(table):
    return msgspec.msgpack.encode(table.told)


def resumed(path, folder):
    copy = shutil.copy(path, folder / f"copy{len(list(folder.iterdir()))}.sgs")
    kept = KeptGame.resume(copy)
    run(kept.table)
    return kept


@pytest.mark.parametrize("number", range(len(GAMES)))
def test_a_game_resumed_at_random_requests_tells_the_facts_of_the_unbroken_one(tmp_path, number):
    path, rng = tmp_path / "game.sgs", Random(number)
    unbroken, twins = begin(path, seed=number, **GAMES[number]), []
    for stretch in (rng.randint(1, 4), rng.randint(2, 6), rng.randint(5, 40)):
        if not play(unbroken, stretch).table.is_over:
            twins.append(resumed(path, tmp_path))
            assert twins[-1].notices == []
            assert waiting_for(twins[-1].table) == waiting_for(unbroken.table)
    turns = unbroken.table.game.turns + 11
    expected = facts(play(unbroken, turns=turns).table)
    assert len(twins) >= 2
    assert [facts(play(twin, turns=turns).table) == expected for twin in twins] == [True] * len(
        twins
    )
    twins[0].close()
    again = read_record(twins[0].scribe.file.path)
    assert msgspec.msgpack.encode([t for c in again.chapters for t in c.told]) == expected


@pytest.mark.parametrize("moment", ["nullified", "rescue"])
def test_it_resumes_inside_a_chain_with_some_passes_already_given(tmp_path, moment):
    def is_there(table):
        uses = [getattr(event, "name", "") for event in table.game.stack]
        inside = "rescue" in uses if moment == "rescue" else "standard_cards.nullification" in uses
        return inside and len(table.pending) > 1

    kept = begin(tmp_path / "game.sgs", seed=3, humans=5)
    while not is_there(play(kept, 1).table):
        assert not kept.table.is_over
    ask = list(kept.table.pending)[-1]
    assert kept.table.answer(ask, ())
    kept.save()
    assert waiting_for(resumed(tmp_path / "game.sgs", tmp_path).table) == waiting_for(
        run(kept.table)
    )


def test_undo_returns_to_each_decision_and_the_same_answers_bring_the_same_cards(tmp_path):
    kept, before = begin(tmp_path / "game.sgs", humans=1), []
    table = run(kept.table)
    for _ in range(15):
        before.append((waiting_for(table), facts(table)))
        decide(table)
    assert table.game.turns > 5
    for expected in reversed(before):
        assert kept.take_back()
        assert (waiting_for(run(kept.table)), facts(kept.table)) == expected
        kept.save()
    assert not kept.take_back()
    assert waiting_for(resumed(tmp_path / "game.sgs", tmp_path).table) == before[0][0]
    assert facts(play(kept, 15).table) == facts(table)


def test_undo_needs_the_tables_leave(tmp_path):
    for settings in ({"undo": False}, {"kind": "hosted"}):
        assert not play(begin(tmp_path / f"{len(str(settings))}.sgs", **settings), 5).take_back()


def test_a_surrender_is_resumed_too(tmp_path):
    kept = play(begin(tmp_path / "game.sgs", humans=3, players=8), 12)
    seat = next(p.seat for p in kept.table.people if p.role != "lord")
    kept.table.surrender(seat)
    kept.save()
    twin = resumed(tmp_path / "game.sgs", tmp_path)
    assert facts(play(twin, 12).table) == facts(play(kept, 12).table)
    assert not twin.table.game.board.players[seat].alive


def test_a_record_carries_its_packs(tmp_path):
    pack = shutil.copytree(ROOT / "examples" / "jin", tmp_path / "jin")
    packs = ("standard_cards", "standard", str(pack))
    kept = play(begin(tmp_path / "game.sgs", packs=packs, free_choice=True), 10)
    kept.close()
    shutil.rmtree(pack)
    twin = KeptGame.resume(tmp_path / "game.sgs")
    assert "jin" in twin.table.game.library.packs
    assert facts(run(twin.table)) == facts(kept.table)


def test_an_answer_that_no_longer_fits_is_where_play_goes_on_from(tmp_path):
    kept = begin(tmp_path / "game.sgs", humans=1)
    while (
        not any(a.undoable for a in play(kept, 1).table.chapters[-1].answers)
        or not kept.table.game.turns
    ):
        pass
    chapter = kept.table.chapters[-1]
    at = next(i for i, answer in enumerate(chapter.answers) if answer.undoable)
    odd = msgspec.structs.replace(chapter.answers[at], skill="standard.wusheng")
    kept.table.chapters[-1] = type(chapter)(
        chapter.start, chapter.told, [*chapter.answers[:at], odd]
    )
    kept.close()
    twin = KeptGame.resume(tmp_path / "game.sgs")
    assert twin.notices == ["diverged"]
    assert [r.kind for r in run(twin.table).pending.values()] == [odd.kind]


def test_one_game_is_played_in_one_place_at_a_time(tmp_path):
    kept = play(begin(tmp_path / "game.sgs"), 3)
    with pytest.raises(FileError, match="another window"):
        KeptGame.resume(tmp_path / "game.sgs")
    kept.close()
    KeptGame.resume(tmp_path / "game.sgs").close()
    assert [file.name for file in tmp_path.iterdir()] == ["game.sgs"]


def test_a_finished_game_is_branched_from_and_not_resumed(tmp_path):
    path = finished(tmp_path / "game.sgs")
    with pytest.raises(FileError, match="is over"):
        KeptGame.resume(path)
    record, before = read_record(path), path.read_bytes()
    header = new_header("local", [Seating(human=True)] * 3, 0)
    branch = KeptGame.branch(record, 4, header, tmp_path / "branch.sgs")
    assert branch.table.chapters[4].start is record.chapters[4].start
    assert not branch.take_back()
    play(branch, 3).close()
    assert facts(run(KeptGame.resume(tmp_path / "branch.sgs").table)) == facts(branch.table)
    assert path.read_bytes() == before


def test_an_unfinished_game_is_not_branched_from(tmp_path):
    play(begin(tmp_path / "game.sgs"), 20).close()
    record = read_record(tmp_path / "game.sgs")
    with pytest.raises(FileError, match="secrets"):
        KeptGame.branch(record, 1, record.header, tmp_path / "branch.sgs")


def until_asked(kept, prompt):
    while not any(r.prompt.key == prompt for r in run(kept.table).pending.values()):
        assert not play(kept, 1).table.is_over
    return next(iter(kept.table.pending.values())).player


def test_a_surrender_between_two_turns_is_not_lost_on_resuming(tmp_path):
    kept = begin(tmp_path / "game.sgs", mode="3v3", players=6, humans=6)
    vanguard = (until_asked(kept, "prompt.who_acts").seat + 1) % 6
    kept.table.surrender(vanguard)
    twin = resumed(play(kept, 1).scribe.file.path, tmp_path)
    assert facts(play(twin, 12).table) == facts(play(kept, 12).table)
    assert not twin.table.game.board.players[vanguard].alive


def test_one_who_is_choosing_a_relief_can_surrender(tmp_path):
    kept = begin(tmp_path / "game.sgs", mode="1v1", players=2)
    fallen = until_asked(kept, "prompt.relief")
    kept.table.surrender(fallen.seat)
    kept.save()
    for table in (resumed(tmp_path / "game.sgs", tmp_path).table, run(kept.table)):
        assert table.game.board.winners == [1 - fallen.seat]


@pytest.mark.parametrize(("mode", "players"), [("identity", 2), ("1v1", 2), ("1v2", 3)])
def test_a_surrender_before_generals_are_chosen_ends_as_play_would_begin(tmp_path, mode, players):
    table = run(begin(tmp_path / "game.sgs", mode=mode, players=players, humans=1).table)
    table.surrender(0)
    assert run(table).is_over
    assert not table.game.board.players[0].alive


def test_words_that_a_later_release_brings_to_a_resumed_game_are_no_damage(tmp_path):
    older = msgspec.structs.replace(bundled_library().catalog, words={})
    kept = begin(tmp_path / "game.sgs", generals=("神吕布",))
    kept.scribe = Scribe.begin(
        tmp_path / "game.sgs", kept.header, older, deal_frames(kept.deal, [])
    )
    kept.close()
    play(KeptGame.resume(tmp_path / "game.sgs"), turns=2).close()
    record = read_record(tmp_path / "game.sgs")
    assert not record.is_damaged
    assert any(player.marks for player in record.chapters[-1].start.board.players)
