"""Keep a round to its plan, also when it is graded in parts."""

from collections.abc import Sequence
from pathlib import Path

from ...common.errors import UserError
from ..candidates.times import show_duration
from ..record.entry import Header
from ..record.folder import write_whole
from ..record.settings import DETECTED
from .plan import PLAN, Plan, read_plan


def plan_of(header: Header) -> Plan:
    """The plan that grades as the round was graded. The sandbox depends on the machine."""
    settings = header.settings
    return Plan(
        stages=settings.stages,
        time_limit=show_duration(header.time_limit) if header.time_limit else "",
        rules=settings.rules,
        rank_by=header.rank_by,  # type: ignore[arg-type]
        grade_as="" if settings.language == DETECTED else settings.language,
        exhaustive="always" if settings.exhaustive else settings.confirm,
        seed=settings.seed,
        time_scale=settings.time_scale,
    )


def grading_of(plan: Plan) -> dict[str, str]:
    """All in a plan that decides a result or a rank, by key."""
    return {
        "stages": " ".join(plan.stages),
        "time_limit": show_duration(plan.limit) if plan.limit else "none",
        "rules": plan.rules,
        "rank_by": plan.rank_by,
        "grade_as": plan.grade_as or "none",
        "exhaustive": str(plan.exhaustive).lower(),
        "seed": str(plan.seed),
        "time_scale": f"{plan.time_scale:g}",
    }


def differences(plan: Plan, wanted: Plan) -> str:
    """Such as "seed: 1, not 2". Empty if they grade alike."""
    ours, theirs = grading_of(plan), grading_of(wanted)
    return "; ".join(f"{k}: {ours[k]}, not {theirs[k]}" for k in ours if ours[k] != theirs[k])


def shared_plan(folders: Sequence[Path]) -> Plan | None:
    """The plan of those that have one. Their letters, portal and languages may differ."""
    plans = [(folder / PLAN, plan) for folder in folders if (plan := read_plan(folder))]
    if not plans:
        return None
    (first, wanted), *others = plans
    for path, plan in others:
        found = differences(plan, wanted) or ("the rubric" if plan.rubric != wanted.rubric else "")
        if found:
            raise UserError(
                f"{path} is another plan than {first} ({found}). "
                "Copy the right one over the other, and run `batch` on the round that changed."
            )
    return wanted


def hand_on_plan(folders: Sequence[Path], out: Path) -> None:
    """Only the plan travels. The invitations, with their secrets, stay where they are."""
    plans = [folder / PLAN for folder in folders if (folder / PLAN).exists()]
    if plans and not (out / PLAN).exists():
        out.mkdir(parents=True, exist_ok=True)
        write_whole(out / PLAN, plans[0].read_bytes(), out)
