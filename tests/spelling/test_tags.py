import pytest

from lexiconia.spelling import tags


@pytest.mark.parametrize(
    ("tag", "script"),
    [
        ("ja-Latn", "Latn"),
        ("sr-Cyrl-RS", "Cyrl"),
        ("zh-yue-Hant", "Hant"),
        ("pt-BR", None),
        ("de-1996", None),
        ("en-x-kids", None),
    ],
)
def test_only_a_script_is_taken_for_a_tags_script(tag, script):
    assert tags.script(tag) == script
