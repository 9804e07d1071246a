"""The options of `batch` in a planned round: the plan's, which no option may contradict."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click
from click.core import ParameterSource

from ..common.errors import UserError
from ..common.shell import command_line
from ..grading.options import Options
from ..kata.rules import STANDARD
from ..kata.spec import read_spec
from ..kata.stages import select
from ..languages.registry import SANDBOX_TRIAL
from ..rounds.candidates.times import show_duration
from ..rounds.planning.following import grading_of
from ..rounds.planning.plan import PLAN, RANDOM, Plan
from ..rounds.record.entry import Header
from ..rounds.record.settings import settings_of
from ..runner.sandbox import Sandbox, choose
from .options import SPEC_AS_TYPED


def planned_options(plan: Plan, folder: Path, options: Options) -> Options:
    """`folder` holds the plan, and `options` are those of the command line."""
    ctx, planned = click.get_current_context(), grading_of(plan) | {"sandbox": plan.sandbox}
    if found := dict(contradictions(plan, ctx)):
        says = "; ".join(f"{key}: {planned[key]}" for key in found)
        change = ["handkata", "plan", str(folder), *(w for words in found.values() for w in words)]
        raise UserError(
            f"An option contradicts {folder / PLAN} ({says}). "
            f"Leave the option out, or change the plan first: {command_line(change)}"
        )
    is_chosen = plan.sandbox == "auto" or is_given(ctx, "sandbox")
    return options_of(plan, options.sandbox if is_chosen else choose(plan.sandbox, SANDBOX_TRIAL))


def options_of(plan: Plan, sandbox: Sandbox) -> Options:
    return Options(
        sandbox,
        plan.seed,
        exhaustive=plan.exhaustive == "always",
        time_scale=plan.time_scale,
        rules=STANDARD if plan.rules == RANDOM else read_spec(plan.rules),
        language=plan.grade_as or None,
        confirm=plan.exhaustive is True,
    )


def first_header(plan: Plan) -> Header:
    """For the tables of a round that has graded nothing yet."""
    settings = settings_of(plan.stages, options_of(plan, choose("auto", SANDBOX_TRIAL)))
    return Header(replace(settings, rules=plan.rules), plan.limit, rank_by=plan.rank_by)


def lacks_a_clock(plan: Plan) -> bool:
    return not plan.portal and (bool(plan.limit) or plan.rank_by == "time")


def contradictions(plan: Plan, ctx: click.Context) -> Iterator[tuple[str, list[str]]]:
    """Each key that an option contradicts, with the words for `plan` that would change it."""
    given = {name: value for name, value in ctx.params.items() if is_given(ctx, name)}
    stages = select(given.get("ids", ()), given.get("through"))
    if stages and stages != select(plan.stages):
        yield "stages", [stage.id for stage in stages]
    if given.get("time_limit", plan.limit) != plan.limit:
        yield "time_limit", ["--time-limit", show_duration(given["time_limit"])]
    if "rules" in given:
        spec = RANDOM if ctx.meta[SPEC_AS_TYPED].strip().lower() == RANDOM else given["rules"].spec
        are_fixed = RANDOM not in (spec, plan.rules)
        if read_spec(spec) != read_spec(plan.rules) if are_fixed else spec != plan.rules:
            yield "rules", ["--rules", spec]
    if "exhaustive" in given and not plan.exhaustive:
        yield "exhaustive", ["--exhaustive"]
    if "language" in given and (given["language"],) not in ((plan.grade_as,), plan.languages):
        yield "grade_as", ["--grade-as", given["language"]]
    if (given.get("sandbox"), plan.sandbox) == ("require", "auto"):
        del given["sandbox"]  # it grades in the same way, or not at all
    for key in ("rank_by", "seed", "time_scale", "sandbox"):
        if key in given and given[key] != getattr(plan, key):
            yield key, ["--" + key.replace("_", "-"), str(given[key])]


def is_given(ctx: click.Context, name: str) -> bool:
    return ctx.get_parameter_source(name) is ParameterSource.COMMANDLINE
