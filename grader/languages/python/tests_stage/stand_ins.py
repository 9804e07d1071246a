"""Replace each of a candidate's named functions with a switch."""

import inspect
import os
from collections.abc import Callable
from contextlib import suppress
from functools import update_wrapper
from types import ModuleType
from typing import Any

from ....kata.functions import CARD
from ....kata.rulebook import Rulebook
from ....kata.stages import FUNCTIONS, HOLDEM, STAGES
from ....model.stage import InvalidInput, Mistake
from ..child.loader import Loader
from .style import Style


class Switch:
    """Sends the tests' calls to a stand-in, or to the candidate's own code."""

    def __init__(self, rulebook: Rulebook, loader: Loader, modules: dict[str, Any]) -> None:
        """For each stage, `modules` has its usable file, its skeleton and whether it runs."""
        self.rulebook, self.loader = rulebook, loader
        self.use(own=True)
        self.runs: set[str] = set()
        self.styles: dict[str, Style] = {}
        loaded = {id: load(loader, id, m["file"], m["skeleton"]) for id, m in modules.items()}
        originals = {
            function.name: (id, getattr(loaded[id], function.name))
            for id in modules
            for function in STAGES[id].functions
            if hasattr(loaded[id], function.name)
        }
        for name, (id, original) in originals.items():
            self.styles[name] = Style()
            if modules[id]["runs"]:
                self.runs.add(name)
                self.styles[name].learn(name, original)
        for name, (id, original) in originals.items():
            if isinstance(original, type):
                self.switch_class(original, name, loaded[id])
                continue
            replacement = self.function(name, original, loaded[id], loaded[HOLDEM.id])
            for module in loader.modules().values():
                for key, value in list(vars(module).items()):
                    if value is original:
                        setattr(module, key, replacement)

    def use(self, mistake: Mistake | None = None, styled: bool = False, own: bool = False) -> None:
        """From now on answer with the oracle, with a mistake, or with the candidate's own code."""
        self.mistake, self.styled, self.own_code = mistake, styled, own
        self.calls: dict[str, int] = {}
        self.games: dict[int, tuple[object, Any]] = {}

    def count(self, name: str) -> None:
        self.calls[name] = self.calls.get(name, 0) + 1

    def function(self, name: str, own: Any, *homes: ModuleType) -> Callable[..., Any]:
        def switched(*args: Any, **kwargs: Any) -> Any:
            if self.own_code:
                return own(*args, **kwargs)
            self.count(name)
            if kwargs:
                args = inspect.signature(own).bind(*args, **kwargs).args
            try:
                answer = self.rulebook.code(name, self.mistake)(*args)
            except InvalidInput:
                error = self.own_error(name, own, args, error_class(name, homes))
            else:
                return self.styles[name].apply(answer) if self.styled else answer
            raise error

        for extra in ("cache_clear", "cache_info"):
            if hasattr(own, extra):
                setattr(switched, extra, getattr(own, extra))
        return update_wrapper(switched, own)

    def own_error(self, name: str, own: Any, args: Any, expected: type[Exception]) -> Exception:
        """The candidate's exception for this invalid input, because tests may check its message."""
        self.own_code = True
        try:
            if name in self.runs:
                own(*args)
        except Exception as error:
            if isinstance(error, expected):
                return error
        finally:
            self.own_code = False
        return expected("invalid input")

    def switch_class(self, cls: Any, name: str, home: ModuleType) -> None:
        """Switch the methods and keep the class, which the candidate's own code refers to."""

        def stand_in(game: object) -> Any:
            if id(game) not in self.games:
                self.games[id(game)] = game, self.rulebook.code(name, self.mistake).create()
            return self.games[id(game)][1]

        def method(method_name: str) -> Callable[..., Any]:
            own = getattr(cls, method_name, None)

            def switched(game: object, *args: Any, **kwargs: Any) -> Any:
                if self.own_code and own:
                    return own(game, *args, **kwargs)
                self.count(name)
                arguments = [list(map(letters_of, cards)) for cards in (*args, *kwargs.values())]
                try:
                    shown = getattr(stand_in(game), method_name)(*arguments)
                except InvalidInput:
                    raise error_class(name, [home])("invalid input") from None
                return shown and home.Hand[shown]

            return switched

        def create() -> object:
            if self.own_code:
                return own_create()
            game = object.__new__(cls)
            stand_in(game)
            return game

        own_create = getattr(cls, "create", cls)
        cls.create = staticmethod(create)
        cls.add, cls.show_hand = method("add"), method("show_hand")


def letters_of(card: object) -> str:
    """The candidate's Card as the oracle writes it."""
    names = {field: getattr(card, field).name for field in CARD.fields}
    return "".join(e.letters[e.members.index(names[field])] for field, e in CARD.fields.items())


def error_class(name: str, homes: Any) -> type[Exception]:
    """What this function raises for invalid input: the candidate's GameException, or ValueError."""
    error = FUNCTIONS[name].error or ""
    found: list[type[Exception]] = [getattr(home, error) for home in homes if hasattr(home, error)]
    return found[0] if found else ValueError


def load(loader: Loader, id: str, file: str | None, skeleton: str) -> ModuleType:
    """The stage's module. If it does not work, the tests run on the skeleton."""
    if file:
        with suppress(Exception):
            return loader.load(file)
    file = f"{STAGES[id].module}.py"
    with open(os.path.join(loader.folder, file), "w", encoding="utf-8") as stream:
        stream.write(skeleton)
    return loader.load(file)
