"""For programs. docs/report.md describes the fields."""

import json
from dataclasses import asdict

from ..model.report import SCHEMA, Report


def render(report: Report) -> str:
    fields = asdict(report)
    del fields["code"]
    summary = {"passed": report.passed, "score": report.score, "max_score": report.max_score}
    return json.dumps({"schema": SCHEMA, **summary, **fields}, indent=2) + "\n"
