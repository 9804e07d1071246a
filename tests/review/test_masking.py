"""What a blind review hides, and what it must leave readable."""

import pytest

from grader.common.folders import SOLUTIONS
from grader.review.masking import Mask, handles_in


def masked(text, name, *handles):
    return Mask([name], handles, {"okafor", "hand"}, [])(text).replace("[hidden]", "#")


@pytest.mark.parametrize(
    ("name", "text", "shown"),
    [
        ("Ana Kim", "by ANA KIM, or Kim, Ana", "by #, or #"),
        (
            "Ana Kim",
            "class AnaSolution; ana_cards; anakim2; akim",
            "class #Solution; #_cards; #2; #",
        ),
        (
            "Ines Garcia",
            "routines machines Lines inessential",
            "routines machines Lines inessential",
        ),
        ("Ines Garcia", "inesgarcia InesSolution ines_cards inesdev", "# #Solution #_cards #"),
        ("Mark Rich", "benchmark markdown remarks enrich", "benchmark markdown remarks enrich"),
        ("Eric Leng", "generic NUMERIC challenge lengths", "generic NUMERIC challenge lengths"),
        ("Anna Lindqvist", "savanna annals theanna lindqvists", "savanna annals # #"),
        ("Ana Kim", "banana skim", "banana skim"),
        ("Jörg Müller", "joerg MUELLER jorg Mu\u0308ller muellerdev", "# # # # #"),
        ("Łukasz O'Neil-McKay", "lukasz ONeil mckay", "# O# #"),
        ("李明", "作者是李明。", "作者是#。"),
        ("Иван Петров", "иван, ПЕТРОВ", "#"),
        ("Max King", "max(Kind.KING), by Max; max_king.py", "max(Kind.KING), by #; #.py"),
        ("Ana Kim", "Thanks, Okafor. Hand over.", "Thanks, #. Hand over."),
        ("王小明", "小明写的", "#写的"),
        ("A", "a = 'A' +1 + 22 + 333", "a = 'A' +1 + 22 + 333"),
        ("A", "me@Laptop kata % call +46 70 123 45 67", "# kata % call #"),
        ("A", "main of github.com:me/kata in ~/work/kata", "main of # in #"),
        ("A", r"in C:\Users\Two Words\kata and /home/me too", "in # and # too"),
        ("A", "me@example.org, git@example.org:me/x.git", "#, #"),
        ("A", "(https://example.org/me) github.com/me", "(#) #"),
        ("A", r'open("/home/me/in") "C:\Users\me\in"', 'open("#") "#"'),
        (
            "A",
            "/** @author Nick */ int x;\n__author__ = 'Nick'",
            "/** @author # */ int x;\n__author__ = #",
        ),
        ("A", "// Created by nick on Monday", "// Created by #"),
    ],
)
def test_a_name_in_any_spelling(name, text, shown):
    assert masked(text, name) == shown


@pytest.mark.parametrize(
    "source",
    ["https://example.org/zed42/kata.git#main", "in/zed42-kata.zip", "in/a.py, in/zed42.py"],
)
def test_the_name_in_a_source(source):
    assert masked("package zed42.kata", "A", *handles_in(source)) == "package #42.kata"


def test_a_file_keeps_only_a_usual_name():
    files = ["src/max/Part1.java", "b/Part1.java", "cards.py", "max_cards.py", "test_nickname.py"]
    mask = Mask(["Max"], [], set(), files)
    shown = ["Part1.java", "2_Part1.java", "cards.py", "file_4.py", "test_file_5.py"]
    assert list(mask.files.values()) == shown
    assert Mask(["Ana"], [], set(), ["ana_tools.py"])("ana_tools.py") == "[hidden]_tools.py"
    assert mask(f"at {files[0]}, line 3") == "at Part1.java, line 3"


def test_code_without_a_name_stays_as_it_is():
    mask = Mask(["Min Long", "Li Young"], ["kata-solution"], {"best", "hand"}, [])
    code = (SOLUTIONS / "holdem.py").read_text(encoding="utf-8")
    assert mask(code) == code
