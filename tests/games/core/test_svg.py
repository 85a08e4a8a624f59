from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core import art
from games.core.svg import element, group

MARKUP = "</text><script>alert('&amp;')</script>\" onload=\"x"


def test_markup_in_text_titles_and_attributes_stays_text():
    parsed = ElementTree.fromstring(group(art.text(0, 0, MARKUP), ref=MARKUP, title=MARKUP))
    assert parsed.attrib == {"data-ref": MARKUP}
    assert [(child.tag, child.text) for child in parsed] == [("title", MARKUP), ("text", MARKUP)]


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters() | st.sampled_from('\0\x0b\ud800\uffff<&"')))
def test_any_text_gives_a_well_formed_picture(words):
    picture = art.picture(9, 9, words, art.card(80, 90, words, words), art.paragraph(0, 0, words, 50, 2))
    tags = {node.tag.partition("}")[2] for node in ElementTree.fromstring(picture.encode()).iter()}
    assert tags <= {"svg", "title", "rect", "g", "path", "text"}


def test_children_are_flattened_and_none_is_left_out():
    made = element("g", None, [element("a"), (element("b") for _ in "xy")], stroke_width=2.0, fill=None)
    assert made == '<g stroke-width="2"><a/><b/><b/></g>'


def test_markup_joined_with_a_plain_string_is_text_again():
    assert element("g", element("a") + "<b/>") == "<g>&lt;a/&gt;&lt;b/&gt;</g>"


def test_a_long_line_is_shrunk_and_cut_to_its_width():
    line = ElementTree.fromstring(art.text(0, 0, "m" * 60, size=12, width=100))
    assert line.text.endswith("…")
    assert line.get("font-size") == "9"
    assert len(line.text) * 9 * art.LETTER_WIDTH == pytest.approx(100, abs=5)


@pytest.mark.parametrize("value", range(1, 7))
def test_a_die_has_as_many_pips_as_its_value(value):
    pips = ElementTree.fromstring(art.die(value)).iter("circle")
    assert len({(pip.get("cx"), pip.get("cy")) for pip in pips}) == value
