"""Folders of submissions, and bulk downloads."""

import pickle
import sys
import tarfile

import pytest

from grader.common.errors import UserError
from grader.rounds.candidates.listing import read_listing
from tests.archives import tar_of, zip_of
from tests.helpers import write

KATA = zip_of({"part1.py": ""})


def listed(path, columns=()):
    found = read_listing(path, path / "out", dict(columns), None).candidates
    return {candidate.key: pickle.loads(pickle.dumps(candidate)) for candidate in found}


@pytest.fixture(params=["folder", "zip", "zip of a folder"])
def download(request, tmp_path):
    def download(files):
        if request.param == "folder":
            return listed(write(tmp_path, files))
        top = "" if request.param == "zip" else "all/"
        data = zip_of({top + name: files[name] for name in files})
        return listed(write(tmp_path, {"all.zip": data}) / "all.zip")

    return download


def work(found):
    return {key: sorted(candidate.open().files) for key, candidate in found.items()}


def test_moodle(download):
    found = download(
        {
            "A One_101_assignsubmission_file_/kata.zip": KATA,
            "A One_101_assignsubmission_onlinetext_/onlinetext.html": "",
            "A One_102_assignsubmission_file/part1.py": "",
            "B_103_assignsubmission_file_part1.py": "",
            "B_103_assignsubmission_file_part2.py": "",
        }
    )
    assert work(found) == {
        "A One (101)": ["kata.zip/part1.py", "onlinetext.html"],
        "A One (102)": ["part1.py"],
        "B (103)": ["part1.py", "part2.py"],
    }


def test_canvas(download):
    found = download(
        {
            "alpha_101_10001_part1.py": "new",
            "alpha_101_9001_part1.py": "old",
            "alpha_101_9002_followup_ranking.py": "",
            "alpha_101_9004_.DS_Store": "",
            "beta_LATE_102_9003_kata-1.zip": KATA,
            "gamma_103_link.html": "",
        }
    )
    assert work(found) == {
        "alpha (101)": ["followup_ranking.py", "part1.py"],
        "beta (102)": ["kata-1.zip/part1.py"],
        "gamma (103)": ["link.html"],
    }
    assert found["alpha (101)"].open().files["part1.py"] == b"new"
    assert "9001_part1.py is left out" in found["alpha (101)"].remarks[0]
    assert found["beta (102)"].remarks == ("Canvas marks this submission as late.",)


@pytest.mark.parametrize(
    "starts",
    [
        ("kata_20260304_1200", "kata_20260304_1300"),
        ("round_1_1", "round_1_2"),
        ("job_12_345", "job_12_345"),
    ],
)
def test_names_that_only_look_like_canvas(starts, download):
    assert len(download({f"{starts[0]}_a.zip": KATA, f"{starts[1]}_b.zip": KATA})) == 2


def test_one_entry_for_each_person(download):
    files = {"a/part1.py": "", "a.tar.gz": tar_of({"x.py": b""}), "b.py": "", "c.7z": ""}
    found = download(files | {"Thumbs.db": "", "__MACOSX/a": ""})
    assert list(found) == ["a", "a (a.tar.gz)", "b", "c"]
    assert (list(found["a"].open().files), found["b"].open().only_file) == (["part1.py"], "b.py")
    with pytest.raises(UserError, match="kind of archive that is not read"):
        found["c"].open()


def test_nobody_can_hand_in_the_file_of_another(tmp_path):
    links = [("b/part1.py", tarfile.SYMTYPE, "../a/part1.py")]
    data = tar_of({"a/part1.py": b"own", "c/../a/part1.py": b"bad"}, links=links)
    found = listed(write(tmp_path, {"all.tgz": data}) / "all.tgz")
    assert found["a"].open().files == {"part1.py": b"own"}
    for key in "bc":
        with pytest.raises(UserError, match="points outside"):
            found[key].open()


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_a_loop_of_links_is_one_row_and_the_round_itself_is_none(tmp_path):
    (write(tmp_path, {"out/results.csv": ""}) / "loop").symlink_to("loop")
    assert list(listed(tmp_path)) == ["loop"]


def test_downloads_that_cannot_be_used(tmp_path):
    write(tmp_path, {"all.zip": zip_of({"../a.py": ""}), "gone.zip": zip_of({"a.py": ""})})
    with pytest.raises(UserError, match="points outside"):
        listed(tmp_path / "all.zip")
    with pytest.raises(UserError, match="--column needs a roster"):
        listed(tmp_path, {"name": "Who"})
    candidate = listed(tmp_path / "gone.zip")["a"]
    (tmp_path / "gone.zip").unlink()
    with pytest.raises(UserError, match="Cannot read"):
        candidate.open()
