from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from lexiconia.design.derive.counting import count_words


@given(st.text("ab é\n\t", max_size=200) | st.text("ab", min_size=7, max_size=30))
def test_words_are_counted_as_python_would(text):
    assert dict(count_words(text)) == Counter(text.split())
