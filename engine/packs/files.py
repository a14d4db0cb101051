"""A pack's files as bytes, from one YAML file, a folder or a zip, within the limits."""

from __future__ import annotations

import io
import os
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO

from engine import limits
from engine.packs.document import Node
from engine.packs.problems import FileError

YAML_SUFFIXES = (".yaml", ".yml")
_KEPT_SUFFIXES = (*YAML_SUFFIXES, ".png", ".jpg", ".jpeg", ".webp", ".md", ".txt", ".json", "")
_UTF8_NAME = 0x800
_ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    RuntimeError,
    NotImplementedError,
    ValueError,
)


@dataclass(frozen=True)
class PackFiles:
    shown_as: str
    contents: dict[str, bytes]
    """By path inside the pack, with forward slashes."""
    is_lone: bool = False

    def shown(self, name: str) -> str:
        return self.shown_as if self.is_lone else f"{self.shown_as}/{name}"

    def yaml_under(self, folder: str) -> list[str]:
        return [name for name in self.contents if is_yaml(name) and top_folder(name) == folder]


def is_yaml(name: str) -> bool:
    return name.lower().endswith(YAML_SUFFIXES)


def top_folder(name: str) -> str:
    return name.partition("/")[0].lower() if "/" in name else ""


@dataclass(frozen=True)
class _Entry:
    name: str
    size: int
    open: Callable[[], IO[bytes]]


def read_files(path: Path, shown_as: str) -> PackFiles:
    here = Node("", shown_as, 0)
    try:
        if path.is_dir():
            return PackFiles(shown_as.rstrip("/\\"), _read(_in_folder(path, here), here))
        if path.exists() and not path.is_file():
            raise here.error("这不是普通文件", "this is not an ordinary file")
        if path.suffix.lower() == ".zip":
            return PackFiles(shown_as, _read_zip(path, here))
        lone = _Entry("pack.yaml", path.stat().st_size, lambda: path.open("rb"))
        return PackFiles(shown_as, _read([lone], here), is_lone=True)
    except OSError as error:
        raise here.error(f"无法读取：{error.strerror}", f"cannot read: {error.strerror}") from None


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _too_many(here: Node) -> FileError:
    return here.error("扩展包的文件超过 2,000 个", "the pack has more than 2,000 files")


def _too_large(here: Node) -> FileError:
    return here.error("扩展包超过 50 MB", "the pack is larger than 50 MB")


def _leaves(name: str, here: Node) -> FileError:
    return here.error(f"{name!r} 指向扩展包之外", f"{name!r} leads out of the pack")


def _in_folder(root: Path, here: Node) -> list[_Entry]:
    entries, seen, real_root = [], 0, root.resolve()
    for folder, folders, files in os.walk(root):
        folders[:] = [name for name in folders if not _is_clutter(name)]
        if (seen := seen + len(folders) + len(files)) > limits.PACK_FILES:
            raise _too_many(here)
        for path in (Path(folder, name) for name in (*folders, *files) if not _is_clutter(name)):
            name = path.relative_to(root).as_posix()
            if not Path(os.path.realpath(path)).is_relative_to(real_root):
                raise _leaves(name, here)
            if path.is_file():
                entries.append(_Entry(name, path.stat().st_size, lambda path=path: path.open("rb")))  # type: ignore[misc]
    return entries


def _read_zip(path: Path, here: Node) -> dict[str, bytes]:
    if path.stat().st_size > limits.UNPACKED_BYTES:
        raise _too_large(here)
    return unzip(path.read_bytes(), here)


def zipped(contents: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in contents.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def unzip(data: bytes, here: Node) -> dict[str, bytes]:
    if data.count(b"PK\x01\x02") > 2 * limits.PACK_FILES:
        raise _too_many(here)  # listing a million entries would itself take seconds
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [e for info in archive.infolist() if (e := _zip_entry(archive, info, here))]
            return _read(entries, here)
    except _ZIP_FAULTS:
        raise here.error(
            "压缩包已损坏、有密码，或不是 zip", "the zip is damaged, has a password, or is no zip"
        ) from None


def _zip_entry(archive: zipfile.ZipFile, info: zipfile.ZipInfo, here: Node) -> _Entry | None:
    name = info.filename
    if not info.flag_bits & _UTF8_NAME:
        raw = info.orig_filename.encode("cp437")
        for encoding in ("gb18030", "utf-8"):
            with suppress(UnicodeDecodeError):
                name = raw.decode(encoding)
    name = name.replace("\\", "/")
    parts = PurePosixPath(name).parts
    is_link = stat.S_ISLNK(info.external_attr >> 16)
    if is_link or name.startswith("/") or ".." in parts or ":" in name or not name.isprintable():
        raise _leaves(name, here)
    if name.endswith("/") or not parts or any(map(_is_clutter, parts)):
        return None
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise here.error(
            "请用普通的 zip（deflate）压缩", "pack the zip in the ordinary way, with deflate"
        )
    return _Entry("/".join(parts), info.file_size, lambda: archive.open(info))


def _read(entries: Iterable[_Entry], here: Node) -> dict[str, bytes]:
    kept = [
        entry for entry in entries if PurePosixPath(entry.name).suffix.lower() in _KEPT_SUFFIXES
    ]
    if len(kept) > limits.PACK_FILES:
        raise _too_many(here)
    if sum(entry.size for entry in kept) > limits.UNPACKED_BYTES:
        raise _too_large(here)
    if sum(entry.size for entry in kept if is_yaml(entry.name)) > limits.PACK_BYTES:
        raise here.error("扩展包的 YAML 超过 2 MB", "the pack has more than 2 MB of YAML")
    tops = {entry.name.partition("/")[0] + "/" if "/" in entry.name else "" for entry in kept}
    wrapper = tops.pop() if len(tops) == 1 else ""
    contents = {}
    for entry in sorted(kept, key=lambda entry: entry.name):
        with entry.open() as file:
            contents[entry.name.removeprefix(wrapper)] = file.read(entry.size)
    return contents
