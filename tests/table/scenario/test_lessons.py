import pytest

from table.packs import bundled_library
from table.scenario.checking import check_case
from table.scenario.lessons import lessons


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_a_lesson_comes_out_as_it_says(lesson):
    assert check_case(lesson.case, bundled_library(), "en").faults == []
