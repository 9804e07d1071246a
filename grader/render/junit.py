"""JUnit XML, with a test case for each stage."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ..common.text import one_line
from ..model.report import Report
from . import words

TAGS = {"failed": "failure", "not_started": "failure", "error": "error", "timeout": "error"}
TAGS["not_measured"] = "skipped"


def render(report: Report) -> str:
    tags = [TAGS.get(stage.status) for stage in report.stages]
    root = Element("testsuites")
    suite = SubElement(
        root,
        "testsuite",
        name=one_line(report.source),
        tests=str(len(tags)),
        failures=str(tags.count("failure")),
        errors=str(tags.count("error")),
        skipped=str(tags.count("skipped")),
        time=f"{sum(stage.seconds for stage in report.stages):.2f}",
    )
    properties = SubElement(suite, "properties")
    for name, value in [
        ("score", f"{report.score}/{report.max_score}"),
        ("settings", words.settings(report)),
        *(("flag", str(flag)) for flag in report.flags),
    ]:
        SubElement(properties, "property", name=name, value=one_line(value))
    for stage, tag in zip(report.stages, tags, strict=True):
        case = SubElement(
            suite, "testcase", classname="handkata", name=stage.id, time=str(stage.seconds)
        )
        if tag:
            problem = SubElement(case, tag, type=stage.status, message=words.sentence(stage))
            rows = (row for example in stage.examples for row in words.rows(example))
            problem.text = "\n".join(f"{label}: {text}" for label, text in rows)
        notes = [("Points", f"{stage.points}/{stage.max_points}"), *words.evidence((stage,))]
        if stage.tests:
            notes += [("Missed", catch.sentence) for catch in stage.tests.missed]
            notes += [("Not counted", line) for line in stage.tests.not_counted()]
        SubElement(case, "system-out").text = "\n".join(f"{label}: {text}" for label, text in notes)
    indent(root)
    return tostring(root, "us-ascii", xml_declaration=True).decode() + "\n"  # type: ignore[no-any-return]
