"""Format files: finding them, and merging what they extend into the rules of one day."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from functools import lru_cache
from typing import Any

from deckcheck.files.documents import bundled_folder, load_document
from deckcheck.files.shapes import Shape, check_shape, refuse
from deckcheck.model.errors import DeckcheckError, did_you_mean, errors_at, unknown
from deckcheck.model.format import Format
from deckcheck.model.names import fold

VERSION = 1
_FORMATS_TO_REMEMBER = 256
_RULES = {str: (bool, {str: object})}
SHAPE = {
    "version?": int,
    "name?": str,
    "title?": str,
    "summary?": str,  # for `deckcheck formats`
    "aliases?": [str],  # other names of a bundled format
    "game?": str,
    "extends?": str,
    "base?": bool,  # a bundled file that is only for extending
    "since?": date,
    "banlist?": str,
    "stands_for?": [str],
    "inferred?": int,  # its rank among those tried for a list that states no format
    "team?": (bool, {"size?": int, "different?": str}),
    "rules?": _RULES,
    "changes?": [{"from": date, "rules": _RULES}],
}
_TEAM_RULES = {"size": "team-size", "different": "team-overlap"}
_INHERITED = ("game", "since", "banlist", "stands_for")

Document = dict[str, Any]
Lineage = dict[str, Document]
"""A file and all that it extends, by path, the oldest ancestor first."""
OptionShapes = Callable[[str], Mapping[str, Shape]]
"""For a game's name, the shape of each of its rules' options. Raises DeckcheckError."""


def is_file_name(format: str) -> bool:
    return format.lower().endswith((".yaml", ".yml", ".json")) or bool(os.path.dirname(format))


class Formats:
    """The bundled formats, and any file that is asked for."""

    def __init__(self, option_shapes: OptionShapes, cache: str | None) -> None:
        self._option_shapes = option_shapes
        self._folder = bundled_folder("formats")
        self._names = sorted(name.removesuffix(".yaml") for name in os.listdir(self._folder))
        self._document = lru_cache(None)(lambda path: load_document(path, SHAPE, cache, VERSION))
        self._in_use: set[str] = set()  # the folded names of those that were asked for
        self.on = lru_cache(maxsize=_FORMATS_TO_REMEMBER)(self._on)

    def bundled(self) -> dict[str, Document]:
        """The file of each format that can be played, by name."""
        documents = {name: self._document(self._bundled_path(name)) for name in self._names}
        return {name: document for name, document in documents.items() if not document.get("base")}

    def find(self, written: str) -> str | None:
        """The bundled format that a player's word means: "V Premium" is v-premium."""
        if written in self._names and not self._document(self._bundled_path(written)).get("base"):
            return written
        return next((name for one, name in self._spellings() if fold(one) == fold(written)), None)

    def name_of(self, written: str) -> str:
        """As `find`, but raises DeckcheckError if there is none."""
        if name := self.find(written):
            return name
        raise DeckcheckError(unknown("format", written, self.bundled()))

    def named_in(self, text: str) -> tuple[str, ...]:
        """The bundled formats that a text names, as "Standard (D)" or "Premium, Saturday" does."""
        documents = self.bundled()
        names = {_words(spelling): name for spelling, name in self._spellings()}
        words, found = _words(text), []
        if in_any_order := [name for own, name in names.items() if set(own) == set(words)]:
            return (in_any_order[0],)
        while words:
            size = next((size for size in (3, 2) if words[:size] in names), 1)
            run, words = words[:size], words[size:]
            # Among other words, a letter alone is no format: "G deck", "Player D".
            if len("".join(run)) > 2 and run in names:
                found.append(names[run])
        # "Standard (V Premium)" names a format, and then the one that it stands for.
        members = {name: documents[name].get("stands_for", ()) for name in found}
        return tuple(name for name in members if members.keys().isdisjoint(members[name]))

    def _on(self, format: str, day: str) -> Format:
        """A bundled format or a format file, as it stood on a day."""
        path = format if is_file_name(format) else self._bundled_path(self.name_of(format))
        built = self._build(self._lineage(path), day, {})
        self._in_use.add(fold(built.name))
        return built

    def inferable(self, day: str) -> list[Format]:
        """The formats that the cards of a list can point to, the narrowest first."""
        ranked = [(d["inferred"], name) for name, d in self.bundled().items() if "inferred" in d]
        return [self.on(name, day) for _, name in sorted(ranked)]

    def knows(self, name: str) -> bool:
        """Whether it is a bundled format's name, or that of a file in use."""
        return fold(name) in self._in_use or bool(self.find(name))

    def covers(self, name: str, format: Format) -> bool:
        """Whether a ban list that is written for `name` is one for this format."""
        meant = {fold(one) for one in (format.name, format.asked_as, format.banlist) if one}
        if fold(name) in meant or not (bundled := self.find(name)):
            return fold(name) in meant
        named = self.on(bundled, format.day)
        return any(fold(one.name) in meant for one in (named, *named.stands_for))

    def _spellings(self) -> Iterator[tuple[str, str]]:
        """Each name, title and alias of a bundled format, with that format's name."""
        for name, document in self.bundled().items():
            for spelling in (name, document["title"], *document.get("aliases", ())):
                yield spelling, name

    def _build(self, lineage: Lineage, day: str, outer: Lineage) -> Format:
        """`outer` is the format that stands for this one, if any. Its rules go on top."""
        path, own = list(lineage.items())[-1]
        facts = {key: d[key] for d in lineage.values() for key in _INHERITED if d.get(key)}
        if outer and "stands_for" in facts:
            raise refuse(list(outer)[-1], "stands_for", "each must be one exact format")
        if "game" not in facts:
            raise refuse(path, "extends", "this key is missing; name the format to start from")
        banlist = None if facts.get("banlist") == "none" else facts.get("banlist")
        if banlist and banlist not in self._names:
            raise refuse(path, "banlist", unknown("format", banlist, [*self.bundled(), "none"]))
        paths = (self._locate(member, path, "stands_for") for member in facts.get("stands_for", ()))
        members = tuple(self._build(self._lineage(member), day, lineage) for member in paths)
        name = own.get("name") or os.path.splitext(os.path.basename(path))[0]
        for member in members:
            member.asked_as = name
            member.banlist = banlist if "banlist" in facts else member.banlist
        title, game = own.get("title") or name, facts["game"]
        rules = self._rules(lineage | outer, game, day, whole=not members)
        return Format(name, title, game, day, rules, facts.get("since"), banlist, members)

    def _rules(self, lineage: Lineage, game: str, day: str, whole: bool) -> dict[str, Any]:
        """`whole` is false for a format that stands for others, whose options they complete."""
        rules: dict[str, Any] = {}
        for path, document in lineage.items():
            changes = sorted(document.get("changes") or (), key=lambda change: change["from"])
            team_rules = self._team_rules(document.get("team"), game, path)
            start: Document = {"from": day, "rules": team_rules | (document.get("rules") or {})}
            for change in (start, *changes):
                changed = _merged(rules, change["rules"])
                # Bundled formats are checked by the tests, not on every start.
                if os.path.dirname(path) != self._folder:
                    own = {id: changed[id] for id in change["rules"]}
                    self._check_rules(own, game, path, whole)
                if change["from"] <= day:
                    rules = changed
        return rules

    def _team_rules(self, team: Any, game: str, path: str) -> dict[str, Any]:
        """`team` is short for the options of two rules. `false` switches both off."""
        if team is None:
            return {}
        if team is True or (team and team.get("size") == 0):
            raise refuse(path, "team.size", "give the number of players in a team")
        shapes = self._shapes(game, path)
        known = {key: rule for key, rule in _TEAM_RULES.items() if rule in shapes}
        if team is False:
            return dict.fromkeys(known.values(), False)
        shape = {f"{key}?": shapes[rule][key] for key, rule in known.items()}
        check_shape(team, shape, path, "team")
        return {known[key]: {key: value} for key, value in team.items() if value is not None}

    def _check_rules(self, rules: dict[str, Any], game: str, path: str, whole: bool) -> None:
        shapes = self._shapes(game, path)
        for id, options in rules.items():
            if id not in shapes:
                raise refuse(path, f"rules.{id}", f"unknown rule; {did_you_mean(id, shapes)}")
            if options is not None and whole:
                check_shape(options, shapes[id], path, f"rules.{id}")

    def _shapes(self, game: str, path: str) -> Mapping[str, Shape]:
        with errors_at(f"{path}: game"):
            return self._option_shapes(game)

    def _lineage(self, path: str) -> Lineage:
        lineage = {path: self._document(path)}
        while parent := lineage[path].get("extends"):
            child, path = path, self._locate(parent, path, "extends")
            if os.path.abspath(path) in map(os.path.abspath, lineage):
                raise refuse(child, "extends", f"{parent} leads back to this file")
            lineage = {path: self._document(path), **lineage}
        return lineage

    def _locate(self, format: str, beside: str, key: str) -> str:
        if is_file_name(format):
            return os.path.normpath(os.path.join(os.path.dirname(beside), format))
        with errors_at(f"{beside}: {key}"):
            name = format.lower() if format.lower() in self._names else self.name_of(format)
        return self._bundled_path(name)

    def _bundled_path(self, name: str) -> str:
        return os.path.join(self._folder, f"{name}.yaml")


def _words(text: str) -> tuple[str, ...]:
    words = map(fold, re.findall(r"[^\W_]+", text[:200]))
    return tuple(word for word in words if word not in ("format", "formato"))


def _merged(rules: dict[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Options are replaced key by key. `false` switches a rule off, and `true` on."""
    merged = dict(rules)
    for id, options in changes.items():
        inherited = rules.get(id) or {}
        merged[id] = None if options is False else inherited | ({} if options is True else options)
    return merged
