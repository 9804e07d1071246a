"""Find a stage's own code in a file that it may share with the stages that it builds on."""

import ast
from collections.abc import Iterable, Mapping

from ...kata.stages import CODING, select
from ...model.stage import Stage
from .syntax import local_names, parse


def own_code(text: str, stage: Stage) -> str:
    """The file without what the stages that it builds on use, and what only others use."""
    body = parse(text).body
    uses: dict[str, set[str]] = {}
    for node in body:
        for name in defined_by(node):
            uses.setdefault(name, set()).update(used_by(node))
    if not (needed := needed_by([stage], uses)):
        return text
    others = needed_by(select(stage.needs), uses) | (needed_by(CODING, uses) - needed)
    kept = [node for node in body if not defined_by(node) or defined_by(node) - others]
    try:
        return "\n".join(map(ast.dump, kept))
    except RecursionError:
        return text


def needed_by(stages: Iterable[Stage], uses: Mapping[str, set[str]]) -> set[str]:
    """The names at the top of the file that these stages' functions lead to."""
    wanted = {function.name for stage in stages for function in stage.functions}
    found: set[str] = set()
    while wanted := (wanted & uses.keys()) - found:
        found |= wanted
        wanted = {other for name in wanted for other in uses[name]}
    return found


def defined_by(node: ast.stmt) -> set[str]:
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
            return {name}
        case ast.Assign([ast.Tuple(items)]) if all(isinstance(item, ast.Name) for item in items):
            return set(map(ast.unparse, items))
        case ast.Import(aliases) | ast.ImportFrom(_, aliases):
            return {(each.asname or each.name).split(".")[0] for each in aliases} - {"*"}
    return set()


def used_by(node: ast.stmt) -> set[str]:
    """Without its local variables."""
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)} - local_names(node)
