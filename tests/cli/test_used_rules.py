"""`explain` and `hint` say which rules they use."""

import pytest

from tests.helpers import run, write

KIT = {"kata.toml": 'stages = ["part1"]\nrules = "straights"\n', "src/a.py": ""}
COMMANDS = pytest.mark.parametrize("command", [("explain", "23456"), ("hint", "part1")])


@COMMANDS
def test_inside_a_kit_they_point_to_its_rules(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    outside = run(*command)
    assert (outside.stderr, "Rules" in outside.stdout) == ("Rules: standard\n", False)
    monkeypatch.chdir(write(tmp_path, KIT) / "src")
    inside = run(*command)
    assert (inside.exit_code, inside.stdout) == (0, outside.stdout)
    assert inside.stderr.endswith("For those: --rules straights\n")
    given = run(*command, "--rules", "straights").output
    assert ("Rules: straights" in given, "For those" in given) == (True, False)


@COMMANDS
def test_a_broken_kit_does_not_stop_them(tmp_path, monkeypatch, command):
    monkeypatch.chdir(write(tmp_path, {"kata.toml": "rules = ["}))
    result = run(*command)
    assert (result.exit_code, result.stderr) == (0, "Rules: standard\n")


def test_house_rules_do_not_change_holdem(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, KIT))
    assert "For those" not in run("hint", "holdem").output


def test_winnings_names_its_rules_only_inside_a_kit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("winnings", input="23456 7").output == "7\n"
    write(tmp_path, KIT)
    inside = run("winnings", input="23456 7")
    assert inside.stdout == "7\n" and inside.stderr.startswith("Rules: standard\n")
    assert inside.stderr.endswith("For those: --rules straights\n")
