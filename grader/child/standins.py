"""Put a switch in the place of each of a candidate's named functions."""

import inspect
import os
from collections.abc import Callable
from contextlib import suppress
from functools import update_wrapper
from types import ModuleType
from typing import Any

from ..kata import oracle
from ..kata.stages import STAGES
from ..kata.style import Style
from .loader import Loader


class Switch:
    """Sends the tests' calls to a stand-in, or to the candidate's own code."""

    def __init__(self, loader: Loader, modules: dict[str, dict[str, Any]]) -> None:
        """For each stage, `modules` has its usable file, its skeleton and whether it runs."""
        self.loader = loader
        self.use(None, False)
        self.runs: set[str] = set()
        self.styles: dict[str, Style] = {}
        loaded = {
            id: load(loader, id, plan["file"], plan["skeleton"]) for id, plan in modules.items()
        }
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
                self.take_over_class(original, name, loaded[id])
                continue
            replacement = self.function(name, original, loaded[id], loaded["holdem"])
            for module in loader.modules().values():
                for key, value in list(vars(module).items()):
                    if value is original:
                        setattr(module, key, replacement)

    def use(self, solution: object, styled: bool) -> None:
        """From now on answer with this solution; None is the candidate's own."""
        self.solution, self.styled = solution, styled
        self.calls: dict[str, int] = {}
        self.games: dict[int, tuple[object, Any]] = {}

    def count(self, name: str) -> None:
        self.calls[name] = self.calls.get(name, 0) + 1

    def function(self, name: str, own: Any, *homes: ModuleType) -> Callable[..., Any]:
        def switched(*args: Any, **kwargs: Any) -> Any:
            if self.solution is None:
                return own(*args, **kwargs)
            self.count(name)
            if kwargs:
                args = inspect.signature(own).bind(*args, **kwargs).args
            try:
                answer = getattr(self.solution, name)(*args)
            except oracle.REFUSALS as refusal:
                error = self.own_refusal(name, own, args, error_class(refusal, homes))
            else:
                return self.styles[name].dress(answer) if self.styled else answer
            raise error

        for extra in ("cache_clear", "cache_info"):
            if hasattr(own, extra):
                setattr(switched, extra, getattr(own, extra))
        return update_wrapper(switched, own)

    def own_refusal(self, name: str, own: Any, args: Any, due: type[Exception]) -> Exception:
        """The candidate's exception for this bad input, since tests may check its message."""
        solution, self.solution = self.solution, None
        try:
            if name in self.runs:
                own(*args)
        except Exception as error:
            if isinstance(error, due):
                return error
        finally:
            self.solution = solution
        return due("bad input")

    def take_over_class(self, cls: Any, name: str, home: ModuleType) -> None:
        """Switch the methods and keep the class, which the candidate's own code refers to."""

        def stand_in(game: object) -> Any:
            if id(game) not in self.games:
                self.games[id(game)] = game, getattr(self.solution, name).create()
            return self.games[id(game)][1]

        def method(method_name: str) -> Callable[..., Any]:
            own = getattr(cls, method_name, None)

            def switched(game: object, *args: Any, **kwargs: Any) -> Any:
                if self.solution is None and own:
                    return own(game, *args, **kwargs)
                self.count(name)
                try:
                    shown = getattr(stand_in(game), method_name)(*args, *kwargs.values())
                except oracle.REFUSALS as refusal:
                    raise error_class(refusal, [home])("bad input") from None
                return shown and home.Hand[shown]

            return switched

        def create() -> object:
            if self.solution is None:
                return own_create()
            game = object.__new__(cls)
            stand_in(game)
            return game

        own_create = getattr(cls, "create", cls)
        cls.create, cls.add, cls.show_hand = (
            staticmethod(create),
            method("add"),
            method("show_hand"),
        )


def error_class(refusal: Exception, homes: Any) -> type[Exception]:
    """The candidate's class of that name, such as their GameException."""
    name = type(refusal).__name__
    found: list[type[Exception]] = [getattr(home, name) for home in homes if hasattr(home, name)]
    return found[0] if found else type(refusal)


def load(loader: Loader, id: str, file: str | None, skeleton: str) -> ModuleType:
    """The stage's module. Tests can be graded without one that works, on the skeleton."""
    if file:
        with suppress(Exception):
            return loader.load(file)
    file = f"{STAGES[id].module}.py"
    with open(os.path.join(loader.folder, file), "w", encoding="utf-8") as stream:
        stream.write(skeleton)
    return loader.load(file)
