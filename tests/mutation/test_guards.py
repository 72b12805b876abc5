from tests.mutation.guards import ROOT, guards


def test_each_guard_still_names_one_place_in_the_code():
    assert [guard.name for guard in guards() if (ROOT / guard.file).read_text().count(guard.code) != 1] == []
