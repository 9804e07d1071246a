"""Run the stages of a submission in TypeScript or JavaScript."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from ...kata.functions import CARD, GAME, HAND, OUTCOME
from ...kata.stages import CODING, select
from ...model.answers import NO_FILE, NO_INPUT, TOO_DEEP, Raised, Stopped
from ...model.signature import Basic, Class, ListOf, Pairs
from ...model.stage import Function, Stage
from ...runner import limits, process
from ...runner.protocol import Conversation
from ...runner.sandbox import Sandbox
from ...source.names import NOT_READ
from ...suites.driver import Switched
from ..interface import Session
from ..layout import ONLY_STANDARD
from ..spelling import camel_case
from ..switched import SwitchedProgram
from ..toolchains import unknown_name
from . import TYPED, settings, switches, syntax
from .compiler import DRIVER, transpile
from .layout import DECLARATIONS, TypeScriptLayout
from .node import NODES
from .notation import TypeScriptNotation, field_names

OURS = ".driver"  # no submission has a hidden folder
OPTIONS = [
    "--experimental-vm-modules",
    "--no-turbo-inlining",  # in so short a run, it costs more time than it saves
    f"--max-old-space-size={limits.MEMORY * 3 // 2 // 2**20}",  # the driver's limit comes first
]
ADVICE = {  # by how the exception starts
    "ProcessExit": "Do not call process.exit() there",
    "RangeError: Maximum call stack size exceeded": TOO_DEEP,
    "OutOfMemory": limits.too_much_memory(),
    "NoInput": f"{NO_INPUT}, so do not read standard input",
    "Error: ENOENT": NO_FILE,
    "Library": ONLY_STANDARD,
    "MissingPackage": ONLY_STANDARD,
    "MissingFile": f"Check the path. {NOT_READ}",
    "SyntaxError": "Fix that line, or the one before it",
}
UNKNOWN_NAME = re.compile(r"is not a function|is not defined|package node:|module .node:")
TELLING_MEMBER = {GAME: "royalflush", OUTCOME: "undecided"}  # it tells which enum a result is of


class TypeScriptProgram(SwitchedProgram):
    layout: TypeScriptLayout

    def __init__(self, layout: TypeScriptLayout, sandbox: Sandbox, time_scale: float) -> None:
        super().__init__(layout, sandbox, time_scale)
        self.node, self.code = self.choose(NODES), layout.code
        if self.is_plain_javascript():  # then any TypeScript is left over from the kit
            self.code = {file: text for file, text in self.code.items() if not file.endswith(TYPED)}
        self.modules = self.other_modules() | self.as_javascript(self.code)
        self.imports = {file: layout.imports_of(file) for file in self.code}

    def as_javascript(self, code: Mapping[str, str]) -> dict[str, object]:
        modules: dict[str, object] = {file: {"code": text} for file, text in code.items()}
        if typed := {file: text for file, text in code.items() if file.endswith(TYPED)}:
            options = settings.options_that_change_code(self.submission)
            modules |= transpile(self.node, typed, options, self.sandbox, self.time_scale)
        return modules

    def is_plain_javascript(self) -> bool:
        holders = filter(None, map(self.layout.file_of, CODING))
        used = self.layout.files_used(*(f for f in holders if not self.layout.is_skeleton(f)))
        return bool(used) and not any(name.endswith(TYPED) for name in used)

    def other_modules(self) -> dict[str, object]:
        """What else an import may lead to: data, types alone, or a file that is refused."""
        found: dict[str, object] = {}
        for file in self.submission.files:
            if file.lower().endswith(".json"):
                found[file] = {"code": self.submission.text_of(file)}
            elif DECLARATIONS.search(file):
                found[file] = {"code": ""}
            elif file in self.layout.ignored:
                found[file] = {"refused": self.layout.ignored[file]}
        return found

    def file_of(self, stage: Stage) -> str | None:
        file = super().file_of(stage)
        return file if file in self.code else None

    @contextmanager
    def start(self, stage: Stage) -> Iterator[Session]:
        used = self.layout.files_used(self.file_of(stage) or "")
        files = self.files_with("*.cjs", self.settings(stage, used))
        command = self.node.command(*OPTIONS, f"{OURS}/driver.cjs")
        with process.start(command, self.sandbox, files, {}) as child:
            names = {name: name for name in used}
            conversation = NodeConversation(child, limits.Timer(self.time_scale), names, ADVICE)
            conversation.on_unknown_name = unknown_name(NODES.name, self.node.version[:1])
            yield conversation

    def files_with(self, driver: str, told: Mapping[str, object]) -> dict[str, bytes]:
        """The submission, the driver's files that match a pattern, and what the driver is told."""
        ours = {p.relative_to(DRIVER).as_posix(): p.read_bytes() for p in DRIVER.glob(driver)}
        always = {"memory": limits.MEMORY, "notWritten": syntax.NOT_WRITTEN}
        ours["settings.json"] = json.dumps({**told, **always}).encode()
        ours["package.json"] = b"{}"  # or else Node would read theirs
        return {**self.submission.files, **{f"{OURS}/{name}": ours[name] for name in ours}}

    def settings(self, stage: Stage, used: list[str]) -> dict[str, object]:
        """What the driver needs to know about the stage, and those that it builds on."""
        functions = {
            function.name: {"file": self.file_of(each), **described(function)}
            for each in (*select(stage.needs), stage)
            for function in each.functions
        }
        return {
            "first": self.first_files(stage, used),
            "functions": functions,
            "modules": self.modules,
            "imports": self.imports,
        }

    def first_files(self, stage: Stage, used: list[str]) -> list[str]:
        """Those to load before a call: the stage's own, and the homes of its classes."""
        first = used[:1]
        if GAME in stage.functions:  # its file may import them only as types, or not at all
            for name in (CARD.name, HAND.name):
                files = (*used, *self.code)
                first += [file for file in files if name in self.layout.names_in(file)][:1]
        return first

    def switched(self, test_files: list[str]) -> Switched:
        layout = self.layout
        own = [file for file in test_files if not self.is_untouched_example(file)]
        tests = switches.without_helpers(layout, own)
        more = {f: layout.sources[f] for f in layout.files_used(*tests) if f not in self.code}
        code = self.code | more
        homes = {stage: file for stage in CODING if (file := layout.file_of(stage)) in code}
        modules = self.modules | self.as_javascript(more)
        modules |= {f: switches.switchable(modules[f]) for f in code if not layout.is_test(f)}
        told = {
            "measures": not test_files,
            "tests": tests,
            "first": {file: self.first_for(file, homes) for file in (*tests, *homes.values())},
            "functions": {
                function.name: {"file": file, **described(function), **switches.described(function)}
                for stage, file in homes.items()
                for function in stage.functions
            },
            "modules": modules,
            "imports": self.imports | {file: layout.imports_of(file) for file in more},
            "notMain": list(more),
        }
        command = self.node.command(*OPTIONS, f"{OURS}/switched/driver.cjs")
        return Switched(command, self.files_with("**/*.cjs", told), {file: file for file in code})

    def first_for(self, file: str, homes: Mapping[Stage, str]) -> list[str]:
        """The files of the stages that this one reaches. They get their switches before it runs."""
        reached, first = set(self.layout.files_used(file)), []
        for stage, home in homes.items():
            used = self.layout.files_used(home)
            if home in reached or switches.source_behind(self.layout, stage, used) in reached:
                first += self.first_files(stage, used)
        return first


def described(function: Function) -> dict[str, object]:
    signature = function.signature
    result = None if isinstance(signature, Class) else signature.result
    item = result.item if isinstance(result, ListOf) else result
    return {
        "name": camel_case(function.name),
        "rejection": TypeScriptNotation().error(function),
        "factory": signature.factory.name if isinstance(signature, Class) else None,
        "fields": field_names(result) if isinstance(result, Pairs) else [],
        "numbers": item in (Basic.INTEGER, Basic.BIG_INTEGER),
        "member": TELLING_MEMBER.get(function, "fiveofakind"),
        "newList": function.returns_new_list,
    }


class NodeConversation(Conversation):
    on_unknown_name = ""

    def raised(self, name: str, message: str, places: list[str]) -> Raised:
        error = super().raised(name, message, places)
        if UNKNOWN_NAME.search(error.message):
            return error._replace(advice=self.on_unknown_name)
        return error

    def next_reply(self) -> list[str]:
        """Node ends by itself if one object outgrows its heap. It says so on standard error."""
        try:
            return super().next_reply()
        except Stopped as stopped:
            self.child.errors.seek(0)
            said = self.child.errors.read(2**16)
            if b"heap out of memory" in said or b"invalid size error" in said:
                stopped.cause = self.raised("OutOfMemory", "", [])._replace(frames=stopped.frames)
            raise
