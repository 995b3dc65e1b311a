import os
import stat
from pathlib import Path

import pytest

import tabletop
from tabletop.store import files
from tabletop.store.files import write_atomically

posix = pytest.mark.skipif(os.name != "posix", reason="it needs links, modes and pipes")


@posix
def test_a_write_follows_a_link_and_keeps_the_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_atomically(link, "new")
    assert (link.is_symlink(), real.read_text(), stat.S_IMODE(real.stat().st_mode)) == (True, "new", 0o640)


@posix
def test_a_special_file_is_refused_and_stays(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(tabletop.SaveError, match="not an ordinary file"):
        tabletop.save(tabletop.Match("versus"), pipe)
    assert pipe.is_fifo()


@pytest.mark.parametrize("name", [".", "", "..", "a\0b", "x" * 300])
def test_a_path_that_can_be_no_save_is_a_save_error(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(tabletop.SaveError, match="cannot be written"):
        tabletop.save(tabletop.Match("versus"), name)
    with pytest.raises(tabletop.SaveError, match="cannot be read"):
        tabletop.load(name)


@pytest.mark.parametrize(("refusals", "holds"), [(3, "new"), (99, "old")])
def test_a_file_that_is_held_open_is_tried_again_for_a_while(refusals, holds, tmp_path, monkeypatch):
    (path := tmp_path / "a").write_text("old")
    pauses, replace = [], Path.replace

    def held(scratch, target):
        if len(pauses) < refusals:
            raise PermissionError(13, "Access is denied")
        return replace(scratch, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(files.time, "sleep", pauses.append)
    if holds == "new":
        write_atomically(path, "new")
    else:
        with pytest.raises(PermissionError):
            write_atomically(path, "new")
    assert (path.read_text(), list(tmp_path.iterdir())) == (holds, [path])
    assert 0 < sum(pauses) < 0.5


def test_only_our_own_abandoned_scratch_files_are_swept(home, tmp_path):
    for folder, spared in ((home / "saves", set()), (tmp_path / "theirs", {".a.json.12.tmp"})):
        folder.mkdir(parents=True)
        for name in (".tabletop-0123abcd.tmp", ".a.json.12.tmp", "notes.tmp"):
            (folder / name).touch()
            os.utime(folder / name, (1e9, 1e9))
        (folder / ".tabletop-ffffffff.tmp").touch()
        write_atomically(folder / "a", "")
        assert {path.name for path in folder.iterdir()} == {
            "a",
            "notes.tmp",
            ".tabletop-ffffffff.tmp",
            *spared,
        }
