"""Replace each of a candidate's named functions with a switch."""

import inspect
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import update_wrapper
from types import ModuleType
from typing import Any

from ....kata.functions import CARD
from ....kata.stages import FUNCTIONS, HOLDEM, STAGES
from ....model.stage import InvalidInput
from ....suites.calls import Games, StandIn, function_call
from ..child.loader import Loader
from .style import Style


class Switch:
    """Sends the tests' calls to a stand-in, or to the candidate's own code."""

    def __init__(self, stand_in: StandIn, loader: Loader, modules: dict[str, Any]) -> None:
        """For each stage, `modules` has its usable file, its skeleton and whether it runs."""
        self.loader, self.modules = loader, modules
        self.use(stand_in)

    def install(self) -> None:
        """Import the candidate's code, and switch its functions."""
        loader, modules = self.loader, self.modules
        self.own_code = True
        self.runs: set[str] = set()
        self.styles: dict[str, Style] = {}
        loaded = {id: load(loader, id, m["file"], m["skeleton"]) for id, m in modules.items()}
        self.loaded = loaded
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
                self.styles[name].learn(self.stand_in.right.rulebook.oracle, name, original)
        for name, (id, original) in originals.items():
            if isinstance(original, type):
                self.switch_class(original, name, loaded[id])
                continue
            replacement = self.function(name, original, loaded[id], loaded[HOLDEM.id])
            for module in loader.modules().values():
                for key, value in list(vars(module).items()):
                    if value is original:
                        setattr(module, key, replacement)
        self.own_code = False

    def use(self, stand_in: StandIn) -> None:
        """Start a run. `styled` and `own_code` may then be set for each of its tests."""
        self.stand_in, self.styled, self.own_code = stand_in, True, False
        self.games = Games()
        self.alive: dict[int, object] = {}  # so that no later game gets the same id

    def function(self, name: str, own: Any, *homes: ModuleType) -> Callable[..., Any]:
        def switched(*args: Any, **kwargs: Any) -> Any:
            if self.own_code:
                return own(*args, **kwargs)
            if kwargs:
                args = inspect.signature(own).bind(*args, **kwargs).args
            values = [list(arg) if isinstance(arg, Iterator) else arg for arg in args]
            try:
                answer = self.stand_in.answer(function_call(name, values), values)
            except InvalidInput:
                error = self.own_error(name, own, values, error_class(name, homes))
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

        def step(game: object, method_name: str, arguments: list[Any]) -> Any:
            self.alive[id(game)] = game
            call = self.games.call(name, id(game), method_name, arguments)
            return self.stand_in.answer(call, arguments)

        def method(method_name: str) -> Callable[..., Any]:
            own = getattr(cls, method_name, None)

            def switched(game: object, *args: Any, **kwargs: Any) -> Any:
                if self.own_code and own:
                    return own(game, *args, **kwargs)
                arguments = [list(map(letters_of, cards)) for cards in (*args, *kwargs.values())]
                try:
                    shown = step(game, method_name, arguments)
                except InvalidInput:
                    raise error_class(name, [home])("invalid input") from None
                return shown and home.Hand[shown]

            return switched

        def create() -> object:
            if self.own_code:
                return own_create()
            game = object.__new__(cls)
            step(game, "", [])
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
