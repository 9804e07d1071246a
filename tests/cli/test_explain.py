"""`handkata explain` and `handkata winnings`."""

import pytest

from tests.helpers import flat, run, write

CLEAN = "32T3K 765\nT55J5 684\nKK677 28\nKTJJT 220\nQQQJA 483\n"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("KK7K2", "KK7K2 is three of a kind: its groups are KKK 7 2."),
        ("k,k, 10 10 2", "KKTT2 is two pair"),
        ("A♠️ A♡ 3c 4d 10h", "Suits count only in Hold'em, with seven cards. AA34T is one pair"),
        ("22223 vs AAAKK", "22223 beats AAAKK: four of a kind beats full house."),
        (
            "2aaaa 33332",
            "33332 beats 2AAAA: both are four of a kind, and read from the left, the "
            "first card decides: 3 beats 2.",
        ),
        (
            "2AAAA 33332 --poker-style",
            "2AAAA beats 33332: both are four of a kind, and read by groups",
        ),
        (
            "KK723 32K7K --poker-style",
            "are KK 7 3 2. 32K7K is one pair: its groups are KK 7 3 2. KK723 ties with 32K7K",
        ),
        ("KK723 32K8K --poker-style", "as KK832 and KK732, the third card decides: 8 beats 7."),
        ("23456 7 8 9 T J", "its groups are 7 8 9 T J. 789TJ beats 23456"),
        ("KTJJT --jokers", "four of a kind: its groups are TT JJ K, and the jokers join"),
        ("JJJJJ 22222 --jokers", "the first card decides: 2 beats J."),
        ("JJJJ? --jokers", "The worst completion of JJJJ? is JJJJJ"),
        (
            "KK7??",
            "The best completion of KK7?? is KK7KK, four of a kind. The worst "
            "completion of KK7?? is KK723, one pair.",
        ),
        ("2???? --real-deck", "is 2AAAA"),
        (
            "23456 2345?",
            "At worst, 23456 ties with 23456: read from the left, no card differs. "
            "Outcome of 2345? against 23456: undecided.",
        ),
        (
            "A♥ 2h 3H 4h 5h 10c kd",
            "is straight flush (Hand.STRAIGHT_FLUSH). The best five are 5h 4h 3h 2h Ah.",
        ),
        ("8c8d7h7s4c4d5h", "The best five are 8d 8c 7s 7h 5h."),
    ],
)
def test_explanations(typed, said):
    assert said in flat(run("explain", *typed.split()).output)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("2345", "'2345' has 4 cards"),
        ("2345 23456", "'2345' has 4 cards"),
        ("23456 234567", "'234567' has 6 cards"),
        ("23456 2", "'2' has 1 card."),
        ("2 3 4 5 vs 2 3 4 5 6", "'2345' has 4 cards"),
        ("234 vs 56", "'234' has 3 cards"),
        ("Ah Kh 2c 3c 4c 5c", "has 6 cards"),
        ("2345X", "'X' where a rank should be"),
        ("23456 23456 23456", "3 hands"),
        ("2345? 2345?", "Only one"),
        ("AAAAA --real-deck", "a real deck has four"),
        ("23456 --jokers --real-deck", "Choose one"),
        ("Ah Ah 2c 3c 4c 5c 6c", "Ah is there twice"),
        ("Ah K 2c 3c 4c 5c 6c", "K needs a rank and a suit"),
        ("Ah Kh 2c 3c 4c 5c 6c --jokers", "for five cards"),
    ],
)
def test_what_cannot_be_explained(typed, said):
    result = run("explain", *typed.split())
    assert (result.exit_code, said in result.stderr) == (2, True)


@pytest.mark.parametrize(
    "data",
    [
        *(
            CLEAN.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", "\n\n \n", ";\n")),
        *(CLEAN.replace(" ", gap) for gap in ("\t", ",", "; ", '","', "\xa0")),
        CLEAN.lower().replace("t", "10").rstrip(),
    ],
)
def test_a_list_as_people_save_it(data, tmp_path):
    result = run("winnings", write(tmp_path, {"bids": data}) / "bids")
    assert (result.stdout, result.stderr) == ("6440\n", "")


def test_headings_are_skipped_with_a_note():
    result = run(
        "winnings", "--jokers", "-", input=("Journée 7\nhand,bid\n" + CLEAN).encode("cp1252")
    )
    assert result.stdout == "5905\n"
    assert "Line 1 was skipped" in result.stderr and "Line 2 was skipped" in result.stderr


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("32T3X 765\n" + CLEAN, "Line 1, '32T3X 765': 'X' is not a rank"),
        ("XXXXX 1\n" + CLEAN, "Line 1"),
        ("32T3K many\n", "Line 1, '32T3K many': the bid is not"),
        (CLEAN + "\nhand bid", "Line 7"),
        (CLEAN + "2345 1", "has 4 cards"),
        (CLEAN + "23456", "the bid is missing"),
        (CLEAN + "23456 1,000", "more than a hand and a bid"),
        (CLEAN + "23456 -5", "the bid is not"),
        ("PK\x03\x04\0\0", "not a text file"),
    ],
)
def test_a_bad_line_gives_its_number_and_cause(text, said):
    result = run("winnings", input=text)
    assert (result.exit_code, result.stdout, said in result.stderr) == (2, "", True)
