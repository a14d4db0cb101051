"""Reading a pack's files: its manifest and its sections."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from engine.catalog import Text
from engine.packs.document import Node, flag, from_bytes, items
from engine.packs.files import PackFiles, is_yaml, read_files, top_folder
from engine.packs.problems import Problems

LANGUAGE = 1
SECTIONS = (
    "pack",
    "cards",
    "skills",
    "generals",
    "deck",
    "macros",
    "rules",
    "statuses",
    "stats",
    "windows",
    "kingdoms",
    "portraits",
    "modes",
)
MANIFEST_KEYS = ("id", "version", "language", "name", "text", "requires", "excludes", "house_rules")
_NOT_CONTENT = ("tests", "art")


@dataclass(frozen=True)
class Source:
    id: str
    name: Text
    version: str
    requires: tuple[Node, ...]
    bundled: bool
    manifest: Node
    files: tuple[Node, ...]
    raw: PackFiles
    text: Text
    house_rules: bool
    excludes: tuple[str, ...]

    def section(self, name: str) -> list[Node]:
        return [file.fields()[name] for file in self.files if name in file.fields()]


def checked_id(word: str, node: Node) -> str:
    if not re.fullmatch(r"[^\W\d]\w{0,63}", word):
        raise node.error(
            f"“{word}”不能用作 id；请只用文字、数字和下划线，且不以数字开头",
            f"'{word}' cannot be an id; use letters, digits and _, and start with a letter",
            about=word,
        )
    return word.lower()


def read_source(path: Path, shown_as: str, bundled: bool = False) -> Source:
    return source_of(read_files(path, shown_as), bundled)


def source_of(raw: PackFiles, bundled: bool = False) -> Source:
    problems, files, shown_as = Problems(), [], raw.shown_as
    for name, data in raw.contents.items():
        if is_yaml(name) and top_folder(name) not in _NOT_CONTENT:
            with problems.gather():
                files.append(from_bytes(data, raw.shown(name), str.lower))
                files[-1].fields(SECTIONS, Text("栏目", "section"))
    problems.raise_any()
    manifests = [file.fields()["pack"] for file in files if "pack" in file.fields()]
    if len(manifests) != 1:
        raise (manifests[1] if manifests else Node("", shown_as, 0)).error(
            "扩展包需要恰好一个 pack 栏目，如 pack: {id: my_pack}",
            "a pack needs exactly one `pack` section, such as pack: {id: my_pack}",
        )
    manifest = manifests[0]
    fields = manifest.fields(MANIFEST_KEYS)
    pack_id = checked_id(manifest.require("id").text, manifest)
    if "language" in fields and fields["language"].number(1) > LANGUAGE:
        raise fields["language"].error(
            "此扩展包需要更新版本的游戏", "this pack needs a newer release of the game"
        )
    return Source(
        pack_id,
        fields.get("name", fields["id"]).bilingual(),
        fields["version"].text if "version" in fields else "0",
        tuple(items(fields, "requires")),
        bundled,
        manifest,
        tuple(files),
        raw,
        fields["text"].bilingual() if "text" in fields else Text("", ""),
        flag(fields, "house_rules"),
        tuple(node.text.lower() for node in items(fields, "excludes")),
    )
