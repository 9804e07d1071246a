"""Start pytest with the candidate's settings, except those that cannot work here."""

import os
from collections.abc import Callable, Generator
from pathlib import Path

import _pytest.config
import _pytest.python
import pytest

from ..child.loader import Loader

OPTIONS = [
    *("--import-mode=importlib", "--assert=plain", "--tb=native", "--capture=no", "--maxfail=0"),
    *("--disable-plugin-autoload", "--no-header", "--no-summary"),
    *(f"-pno:{name}" for name in ("faulthandler", "stepwise", "pastebin")),
    *(f"-pno:{name}" for name in ("unraisableexception", "threadexception")),
    # The settings and marks of plugins that are not installed here must do no harm.
    *(f"--override-ini={name}=false" for name in ("strict_config", "strict_markers", "log_cli")),
    *(f"--override-ini={name}=" for name in ("required_plugins", "minversion", "log_file")),
    *("-W", "ignore::pytest.PytestWarning"),
]
SWITCHED_OFF = ("usepdb", "trace", "collectonly", "xmlpath")


class Start:
    """A pytest plugin that hands the session over to `work`."""

    def __init__(self, work: Callable[[pytest.Session], object]) -> None:
        self.work = work
        self.started = False
        self.result: object = None
        self.error: BaseException | None = None

    @pytest.hookimpl(wrapper=True)
    def pytest_load_initial_conftests(
        self, parser: pytest.Parser, args: list[str]
    ) -> Generator[None, None, None]:
        """Drop the options that no plugin knows, such as --cov."""
        try:
            yield
        except Exception as error:
            self.error = error.__cause__ or error
            raise
        _, unknown = parser.parse_known_and_unknown_args(args)
        args[:] = [arg for arg in args if arg not in unknown]

    @pytest.hookimpl(tryfirst=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> None:
        for name in SWITCHED_OFF:
            setattr(config.option, name, None)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> bool:
        self.started = True
        try:
            self.result = self.work(session)
        except BaseException as error:
            self.error = error
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self) -> bool:
        return True

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self.error = self.error or excinfo.value


def in_session(work: Callable[[pytest.Session], object], loader: Loader, temporary: str) -> object:
    """If pytest cannot start with the candidate's settings, it starts without them."""
    folder = loader.folder

    def import_path(path: Path, **_: object) -> object:
        """Import conftest.py and packages as the code is imported, so that each exists once."""
        return loader.load(Path(path).relative_to(folder).as_posix())

    for module in (_pytest.config, _pytest.python):
        vars(module)["import_path"] = import_path
    empty = Path(folder).with_name("pytest.ini")  # it also ends the search for settings
    empty.touch()
    os.mkdir(basetemp(temporary))
    places = [f"--rootdir={folder}", f"--confcutdir={folder}", f"--basetemp={basetemp(temporary)}"]
    places.append(f"--override-ini=cache_dir={os.path.join(temporary, 'cache')}")
    for settings in ([], [f"--config-file={empty}"]):
        start = Start(work)
        try:
            pytest.main([*OPTIONS, *places, *settings], [start])
        except Exception as error:
            start.error = start.error or error
        if start.started:
            break
    if start.result is None:
        raise start.error or RuntimeError("pytest ended before it ran a test")
    return start.result


def basetemp(temporary: str) -> str:
    """The folder for the fixture tmp_path."""
    return os.path.join(temporary, "pytest")
