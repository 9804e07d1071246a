"""The bytes of a source: archives, what is skipped, and the limits."""

import errno
import os
import sys
import tarfile
import tempfile
import tracemalloc
import zipfile

import pytest

from grader.common.errors import UserError
from grader.source import limits, tars, zips
from grader.source.reading import read_source
from tests.archives import stating, tar_of, zip_of
from tests.helpers import write

WORK = {"part1.py": b"".join(b"x = %d\n" % number for number in range(20_000))}
METHODS = [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA]
FLAGS, SIZE = (8, "<H"), (24, "<I")
POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and long paths")


@pytest.fixture
def read(tmp_path, scratch):
    return lambda name, data: read_source(str(write(tmp_path, {name: data}) / name))


@pytest.fixture(params=["folder", "zip", "tar"])
def source(request, tmp_path, read):
    return {
        "folder": lambda files: read_source(str(write(tmp_path / "work", files))),
        "zip": lambda files: read("work.zip", zip_of(files)),
        "tar": lambda files: read("work.tgz", tar_of(files)),
    }[request.param]


@pytest.mark.parametrize("method", METHODS)
def test_every_kind_of_zip(method, read):
    assert read("KATA.ZIP", zip_of(WORK, method))[1:3] == ("KATA", WORK)


@pytest.mark.parametrize("packing", ["", "gz", "bz2", "xz"])
def test_every_kind_of_tar(packing, read):
    name = f"kata.tar.{packing}".strip(".")
    assert read(name, tar_of({"./part1.py": WORK["part1.py"]}, packing))[1:3] == ("kata", WORK)


def test_links_in_a_tar(read):
    links = [
        ("w/hard", tarfile.LNKTYPE, "w/a"),
        ("w/soft", tarfile.SYMTYPE, "hard"),
        ("w/loop", tarfile.SYMTYPE, "loop"),
        ("w/pipe", tarfile.FIFOTYPE, ""),
    ]
    found = read("a.tgz", tar_of({"w/a": b"1"}, links=links))
    assert found.files == dict.fromkeys(["w/a", "w/hard", "w/soft"], b"1")
    assert list(found.unread) == ["w/loop"]


def test_archives_are_unpacked_in_place(source):
    found = source({"a/kata.zip": zip_of({"in.tar.gz": tar_of(WORK), "NOTES.md": ""})})
    assert sorted(found.files) == ["a/kata.zip/NOTES.md", "a/kata.zip/in.tar.gz/part1.py"]


def test_an_archive_beside_its_own_files_adds_nothing(source):
    assert source({**WORK, "kata.zip": zip_of({"kata/part1.py": WORK["part1.py"]})}).files == WORK


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("a.rar", b"Rar!", "kind of archive that is not read"),
        ("a.zip", b"PK", "cannot be read as a zip"),
        ("a.zip", zip_of({"../x": ""}), "points outside"),
        ("a.zip", stating(zip_of({"a": "a"}), *FLAGS, 1), "needs a password"),
        ("a.zip", POINTER, "Git LFS pointer"),
        ("a.py", POINTER, "Git LFS pointer"),
    ],
    ids=["rar", "damaged", "outside", "password", "zip in LFS", "code in LFS"],
)
def test_what_cannot_be_read_is_named_and_hides_nothing(name, data, said, source):
    with pytest.raises(UserError, match=said):
        source({name: data, "README.md": b""})
    found = source({name: data, **WORK})
    assert found.files["part1.py"] == WORK["part1.py"] and said in found.unread[name]
    assert not found.files.get(name)


def test_what_is_skipped(source):
    kept = "part1.py venv/part2.py env/a.py build/b.py src/lib/c.py target/d.py pom.xml"
    skipped = (
        "pyvenv.cfg bin/x Lib/x venv/lib/x env/pyvenv.cfg env/Scripts/x Thumbs.db a/Desktop.ini "
        "~$notes.docx A.class a.jar b/c.so target/classes/x target/surefire-reports/x "
        "build/reports/x node_modules/x.zip"
    )
    assert set(source(dict.fromkeys(f"{kept} {skipped}".split(), b"")).files) == set(kept.split())


def test_compiled_files_alone_are_named(source):
    with pytest.raises(UserError, match=r"part1\.pyc is a compiled file"):
        source({"part1.pyc": b""})


def test_odd_names_cost_only_themselves(read):
    odd = dict.fromkeys(["/", "a:b", "x/../y", "./z", "n" * 300, "d", "d/e", "w\\f"], "")
    found = read("a.zip", zip_of(odd | WORK))
    assert sorted(found.files) == ["a:b", "d/e", "part1.py", "w/f", "y", "z"]
    assert sorted(found.unread) == ["d", "n" * 300]


def test_names_with_a_false_flag_for_utf8(read):
    no_flag = zip_of({"XX.py": "1"}).replace(b"XX.py", "é.py".encode())
    assert read("a.zip", no_flag).files == {"é.py": b"1"}
    not_utf8 = zip_of({"é.txt": "1", "a.py": "2"}).replace("é.txt".encode(), b"\xe9\xe9.txt")
    assert read("b.zip", not_utf8).files == {"__.txt": b"1", "a.py": b"2"}


@pytest.mark.parametrize("method", METHODS[1:])
def test_a_false_size_costs_no_memory(method, read):
    data = stating(zip_of({"a.py": bytes(20 * 10**6)}, method), *SIZE, 100)
    tracemalloc.start()
    try:
        with pytest.raises(UserError, match="larger than the size that it states"):
            read("a.zip", data)
        assert tracemalloc.get_traced_memory()[1] < 15 * 10**6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("method", METHODS)
def test_a_damaged_member(method, read):
    data = zip_of(WORK, method)
    for damaged in (data[:60] + bytes(40) + data[100:], stating(data, 20, "<I", 50)):
        with pytest.raises(UserError, match="cannot be read as a zip"):
            read("a.zip", damaged)


@pytest.mark.parametrize(
    "data",
    [
        tar_of(WORK, "xz")[:-100],
        tar_of({"a": b"", "b": b""}, "")[:600],
        tar_of({"a": b""}, pax_headers={str(number): "" for number in range(30)}),
    ],
    ids=["packing", "header", "many headers"],
)
def test_a_damaged_tar(data, read):
    with pytest.raises(UserError, match="cannot be read as a tar archive"):
        read("a.tar", data)


def test_limits_on_archives(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ARCHIVE_BYTES", limits.MB)
    with pytest.raises(UserError, match="1 MB when it is unpacked"):
        read("a.tgz", tar_of({".skipped": bytes(2 * limits.MB)}))
    for module, data in [(tars, tar_of(WORK)), (zips, zip_of(WORK))]:
        monkeypatch.setattr(module, "LIST_BYTES", 50)
        with pytest.raises(UserError, match="list of files is too long"):
            read("a.zip", data)


def test_the_limit_is_for_all_archives_together(source, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILES", 3)
    monkeypatch.setattr(limits, "MAX_ARCHIVES", 2)
    found = source({f"{n}.zip": zip_of({"a.py": n, "b.py": n}) for n in "123"})
    assert "3 files" in found.unread["2.zip"] and "too many archives" in found.unread["3.zip"]
    assert found.files["1.zip/a.py"] == b"1"


def test_archives_nested_without_end(source):
    data = zip_of(WORK)
    for _ in range(20):
        data = zip_of({"a.zip": data})
    with pytest.raises(UserError, match="nested too deeply"):
        source({"a.zip": data})


def test_a_full_disk_is_not_blamed_on_the_archive(source, monkeypatch):
    def full():
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile, "TemporaryFile", full)
    with pytest.raises(UserError, match=r"^Cannot read .*No space left"):
        source({**WORK, "a.zip": zip_of(WORK)})


@posix
def test_deep_folders(source):
    with pytest.raises(UserError, match="100 levels of folders"):
        source({"d/" * 150 + "a.py": b""})


@posix
def test_a_maze_of_links(tmp_path):
    for level in range(30):
        (tmp_path / str(level)).mkdir()
        for name in "ab":
            os.symlink(f"../{level + 1}", tmp_path / str(level) / name)
    (tmp_path / "30").mkdir()
    with pytest.raises(UserError, match="paths through links"):
        read_source(str(tmp_path))
