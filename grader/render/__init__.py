"""A report in each output format. Every module here has `render(report) -> str`."""

from importlib import import_module

from ..model.report import Report

FORMATS = ("text", "json", "junit", "markdown", "html", "github")


def render(report: Report, format: str) -> str:
    text: str = import_module(f".{format}", __name__).render(report)
    return text
