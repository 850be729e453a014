from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi_kit.errors import InputError
from hanoi_kit.puzzle import parse_position, stacks
from hanoi_kit.puzzle.positions import notations, numeral, parse_number


@pytest.mark.parametrize(
    "text",
    [
        "2,3,1,1",
        " 2, 3 ,1,\u00a01\n",
        "2 3 1 1",
        "2\r\n3\r\n1\r\n1\r\n",
        "2;3;1;1",
        "[2, 3, 1, 1]",
        "'2,3,1,1'",
        "4/1,3/1,2/3,1/2",
        "1/2, 4 / 1, 2/3, 3/1",
    ],
)
def test_every_spelling_gives_the_same_position(text):
    assert parse_position(text) == (2, 3, 1, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "is empty"),
        ("[]", "is empty"),
        ("1,,2", "Entry 2"),
        ("1,4", "no peg 4"),
        ("0", "no peg 0"),
        ("1/-1", "no peg -1"),
        ("1.5", "whole number"),
        ("1_0", "whole number"),
        ("²", "whole number"),
        ("2/1,1", "disc/peg"),
        ("1/1/1", "disc/peg"),
        ("0/1", "no disc 0"),
        ("2/1,2/2", "Disc 2 is named twice"),
        ("3/1,1/1", "Disc 2 is missing"),
        ("1/1,2/1", "Disc 2 cannot lie on the smaller disc 1"),
        pytest.param("9" * 5000 + "/1", "Disc 1 is missing", id="long disc"),
        pytest.param("9" * 5000, "no peg 999", id="long peg"),
        pytest.param("9" * 50_000, "at most 40000 digits", id="too long"),
        pytest.param("1," * 100_000 + "1", "0 to 100000", id="too many"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        parse_position(text)
    assert len(str(refusal.value)) < 160


def test_stacks_list_the_bottom_first():
    assert stacks((2, 3, 1, 1), 4) == [[4, 3], [1], [2], []]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 12), min_size=1, max_size=30).map(tuple))
def test_both_notations_read_back(position):
    assert [parse_position(text, 12) for text in notations(position)] == [position, position]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text("0123,/; -[]\n²٣x", max_size=12))
def test_any_text_gives_a_position_or_an_input_error(text):
    with suppress(InputError):
        assert set(parse_position(text)) <= {1, 2, 3}


@pytest.mark.parametrize("digits", [1, 600, 601, 4301, 39_999])
def test_numbers_of_any_length_convert_both_ways(digits):
    number, text = -(10**digits) - 7, "-1" + "7".zfill(digits)
    assert numeral(number) == text
    assert parse_number(text, "K") == number
