"""Run the stages of a submission in TypeScript or JavaScript."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from ...common.text import decode_code
from ...kata.functions import CARD, GAME, HAND, OUTCOME
from ...kata.stages import CODING, select
from ...model.answers import TOO_DEEP, Stopped
from ...model.signature import Basic, Class, ListOf, Pairs
from ...model.stage import Function, Stage
from ...model.submission import Submission
from ...runner import limits, process
from ...runner.protocol import Conversation
from ...runner.sandbox import Sandbox
from ..interface import Program, Session
from ..spelling import camel_case
from . import TYPED, layout, node, syntax
from .compiler import DRIVER, transpile
from .notation import TypeScriptNotation, field_names

OPTIONS = [
    "--experimental-vm-modules",
    "--no-turbo-inlining",  # in so short a run, it costs more time than it saves
    f"--max-old-space-size={limits.MEMORY * 3 // 2 // 2**20}",  # the driver's limit comes first
]
NO_INPUT = "The grader passes everything as arguments"
MEMORY = f"The limit is {limits.MEMORY // 2**30} GiB: look for data that keeps growing"
ADVICE = {  # by how the exception starts
    "ProcessExit": "Do not call process.exit() there",
    "RangeError: Maximum call stack size exceeded": TOO_DEEP,
    "OutOfMemory": MEMORY,
    "NoInput": f"{NO_INPUT}, so do not read standard input",
    "Error: ENOENT": f"{NO_INPUT}, so do not open a file",
    "MissingPackage": "Use only Node's standard library and the files that you hand in",
    "MissingFile": "Check the path, and hand in that file too",
    "SyntaxError": "Fix that line, or the one before it",
}
TELLING_MEMBER = {GAME: "royalflush", OUTCOME: "undecided"}  # it tells which enum a result is of


class TypeScriptProgram(Program):
    def __init__(self, submission: Submission, sandbox: Sandbox, time_scale: float) -> None:
        super().__init__(submission, sandbox, time_scale)
        self.node, self.code = node.find(), layout.main_code(submission)
        self.files = {s.id: layout.file_of(self.code, s, submission.source) for s in CODING}
        typed = {name: text for name, text in self.code.items() if name.endswith(TYPED)}
        if self.is_plain_javascript():  # then any TypeScript is left over from the kit
            self.files = {id: file for id, file in self.files.items() if file not in typed}
            self.code, typed = {n: text for n, text in self.code.items() if n not in typed}, {}
        data = {n: decode_code(d) for n, d in submission.files.items() if n.endswith(".json")}
        self.names = layout.import_names(data | self.code)
        self.modules: dict[str, object] = {n: {"code": t} for n, t in (data | self.code).items()}
        if typed:
            self.modules |= transpile(self.node, typed, sandbox, time_scale)

    def is_plain_javascript(self) -> bool:
        work = [f for f in self.files.values() if f and not layout.is_skeleton(self.code[f])]
        used = [name for file in work for name in layout.files_used(self.code, file)]
        return bool(used) and not any(name.endswith(TYPED) for name in used)

    def file_of(self, stage: Stage) -> str | None:
        return self.files.get(stage.id)

    def names_in(self, file: str) -> set[str]:
        return {name for name, has_code in syntax.definitions(self.code[file]).items() if has_code}

    @contextmanager
    def start(self, stage: Stage) -> Iterator[Session]:
        used = layout.files_used(self.code, self.file_of(stage) or "")
        files = {path.name: path.read_bytes() for path in DRIVER.glob("*.cjs")}
        files["settings.json"] = json.dumps(self.settings(stage, used)).encode()
        command = self.node.command(*OPTIONS, "driver.cjs")
        with process.start(command, self.sandbox, files, {}) as child:
            names = {name: name for name in used}
            yield NodeConversation(child, limits.Timer(self.time_scale), names, ADVICE)

    def settings(self, stage: Stage, used: list[str]) -> dict[str, object]:
        """What the driver needs to know about the stage, and those that it builds on."""
        functions = {
            function.name: {"file": self.file_of(each), **described(function)}
            for each in (*select(stage.needs), stage)
            for function in each.functions
        }
        first = used[:1]
        if GAME in stage.functions:  # its file may import them only as types, or not at all
            for name in (CARD.name, HAND.name):
                first += [file for file in (*used, *self.code) if name in self.names_in(file)][:1]
        return {
            "first": first,
            "functions": functions,
            "modules": self.modules,
            "names": self.names,
            "memory": limits.MEMORY,
            "notWritten": syntax.NOT_WRITTEN,
        }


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
