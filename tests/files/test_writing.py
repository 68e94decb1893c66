import errno
import os

import pytest

from clinaudit.core.errors import HaltError, InputError
from clinaudit.files.writing import write_text


def test_writes_utf8_and_makes_the_folder(tmp_path):
    path = tmp_path / "new" / "out.txt"
    write_text(path, "old")
    write_text(path, "38°C\n")
    assert path.read_bytes() == b"38\xc2\xb0C\n"
    assert list(path.parent.iterdir()) == [path]


def test_a_failed_write_leaves_the_old_file_alone(save, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = save("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(HaltError, match=r"notes\.csv: No space left"):
        write_text(path, "new")
    assert path.read_bytes() == b"old"
    assert list(path.parent.iterdir()) == [path]


def test_bad_targets_are_named_and_half_a_character_is_spelled_out(save, tmp_path):
    for target in (tmp_path, save("x") / "out.txt"):
        with pytest.raises(InputError, match="Cannot write"):
            write_text(target, "text")
    write_text(tmp_path / "out.txt", "a\n\ud83d")
    assert (tmp_path / "out.txt").read_bytes() == b"a\n\\ud83d"


@pytest.mark.skipif(os.name == "nt", reason="POSIX permissions and links")
def test_permissions_and_links_survive(save, tmp_path):
    path, link = save("old"), tmp_path / "link"
    path.chmod(0o600)
    link.symlink_to(path)
    write_text(link, "new")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (True, b"new", 0o600)
