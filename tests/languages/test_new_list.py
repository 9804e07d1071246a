"""A result that is one list, filled again by each call, is not a new list."""

import pytest

from tests.helpers import grade, model_files, write

BUILDS = [pytest.mark.slow, pytest.mark.toolchain]
EDITS = {
    "python": (
        "followup_ranking.py",
        ("def rank_hands", "KEPT = []\ndef rank_hands"),
        (
            "return sorted(hands, key=strength)",
            "KEPT[:] = sorted(hands, key=strength); return KEPT",
        ),
    ),
    "java": (
        "Ranking.java",
        ("private Ranking() { }", "static final List<String> KEPT = new java.util.ArrayList<>();"),
        ("return hands.stream()", "KEPT.clear(); KEPT.addAll(hands.stream()"),
        (".toList();", ".toList()); return KEPT;"),
    ),
    "typescript": (
        "ranking.ts",
        ("/** A new", "const kept: string[] = [];\n/** A new"),
        ("return hands", "kept.length = 0;\n  kept.push(...hands"),
        ("=> hand);", "=> hand));\n  return kept;"),
    ),
    "go": (
        "ranking.go",
        ("// RankHands", "var ranked []string\n// RankHands"),
        ("ranked := slices.Clone(hands)", "ranked = append(ranked[:0], hands...)"),
    ),
}


@pytest.mark.parametrize(
    "language", [pytest.param(name, marks=[] if name == "python" else BUILDS) for name in EDITS]
)
def test_a_result_that_is_used_again_fails(language, need_tools, tmp_path):
    need_tools(language)
    files, (name, *edits) = model_files(language), EDITS[language]
    for old, new in edits:
        assert old in files[name]
        files[name] = files[name].replace(old, new)
    stage = grade(write(tmp_path, files), "ranking")["ranking"]
    assert "Something is kept between calls" in stage["diagnosis"]
    assert stage["examples"][0]["actual"] == "fills the list that an earlier call returned"
