"""The options that several commands share."""

import os
from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from ..common.errors import UserError
from ..grading.options import MAX_TIME_SCALE, Options
from ..kata.rules import STANDARD, Rules
from ..kata.spec import read_spec
from ..kata.stages import STAGES, select
from ..languages.registry import LANGUAGES, SANDBOX_TRIAL
from ..model.report import DEFAULT_SEED
from ..runner.sandbox import choose

Command = Callable[..., Any]
SPEC_AS_TYPED = "handkata.spec"  # a key of the context's `meta`


def stage_options(command: Command) -> Command:
    """Gives the command `stages`, which is empty if none were chosen."""

    @click.option("--through", metavar="ID", help="The stages up to this one.")
    @click.option("--stage", "ids", metavar="ID", multiple=True, help=", ".join(STAGES))
    @wraps(command)
    def with_stages(through: str | None, ids: tuple[str, ...], **others: Any) -> Any:
        return command(stages=select(ids, through), **others)

    return with_stages


def language_option(help: str) -> Callable[[Command], Command]:
    choices = click.Choice(list(LANGUAGES), case_sensitive=False)
    return click.option("--language", type=choices, help=help)


def read_rules(ctx: click.Context, _: click.Parameter, spec: str | None) -> Rules | None:
    ctx.meta[SPEC_AS_TYPED] = spec
    try:
        return None if spec is None else read_spec(spec)
    except UserError as error:
        raise click.BadParameter(str(error)) from error


def rules_option(default: str) -> Callable[[Command], Command]:
    help = f"House rules, such as straights,ties=right-to-left, or random. {default}"
    return click.option("--rules", metavar="SPEC", callback=read_rules, help=help.strip())


def rank_option(help: str, default: str | None = None) -> Callable[[Command], Command]:
    choices = click.Choice(["time", "score", "marks"], case_sensitive=False)
    return click.option("--rank-by", type=choices, default=default, help=help)


def grading_options(command: Command) -> Command:
    """Gives the command `options`."""

    @click.option("--exhaustive", is_flag=True, help="Also try every hand, or class of hands.")
    @click.option("--seed", default=DEFAULT_SEED, metavar="N", help="Use other random cases.")
    @click.option("--time-scale", default=1.0, metavar="X", help="Multiply all time limits.")
    @click.option(
        "--sandbox",
        type=click.Choice(["auto", "require", "off"]),
        default="auto",
        help="Contain the code: where a sandbox works (the default), always, or never.",
    )
    @language_option("Default: detected from the files.")
    @rules_option("")
    @wraps(command)
    def with_options(sandbox: str, language: str | None, rules: Rules | None, **rest: Any) -> Any:
        seed, exhaustive, time_scale = map(rest.pop, ("seed", "exhaustive", "time_scale"))
        if not 0 < time_scale <= MAX_TIME_SCALE:
            message = f"it must be above 0 and at most {MAX_TIME_SCALE}."
            raise click.BadParameter(message, param_hint="--time-scale")
        level = choose(sandbox, SANDBOX_TRIAL)
        options = Options(
            level, seed, exhaustive, time_scale, rules or STANDARD, bool(rules), language
        )
        return command(options=options, **rest)

    return with_options


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1
