import unicodedata

from lexiconia.spelling.casing import compose

MARKS = "\N{COMBINING ACUTE ACCENT}\N{COMBINING DOT BELOW}"


def test_ordinary_text_is_composed_as_unicode_says():
    text = f"vie{MARKS}t {'─' * 80} a{MARKS * 15}"
    assert compose(text) == unicodedata.normalize("NFC", text)


def test_a_tall_stack_of_marks_is_sorted_only_in_short_runs():
    runs = compose("x" + MARKS * 150).removeprefix("x").split("\N{COMBINING GRAPHEME JOINER}")
    assert [len(run) for run in runs] == [30] * 10
