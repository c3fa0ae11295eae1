"""Where Node and the engine are."""

import functools
import re
import shutil
import subprocess
from pathlib import Path

from ergon.errors import EngineError

OLDEST_NODE = (20, 19)
NEEDS_NODE = "Ergon needs Node {}.{} or newer (https://nodejs.org)".format(*OLDEST_NODE)
VERSION_TIMEOUT_SECONDS = 30


def ergon_command(*arguments: str) -> list[str]:
    """The `ergon` command line, as this package carries it."""
    node = shutil.which("node")
    if node is None:
        raise EngineError(f"{NEEDS_NODE}, and there is no node on the PATH.")
    require_recent(node)
    return [node, str(entry_point()), *arguments]


@functools.cache
def require_recent(node: str) -> None:
    """An old Node would fail on the engine's syntax, with no word of why."""
    try:
        printed = subprocess.check_output(
            [node, "--version"],
            stdin=subprocess.DEVNULL,
            text=True,
            timeout=VERSION_TIMEOUT_SECONDS,
        ).strip()
    except (OSError, subprocess.SubprocessError) as error:
        raise EngineError(f"{NEEDS_NODE}, and {node} does not run: {error}") from error
    if tuple(map(int, re.findall(r"\d+", printed))) < OLDEST_NODE:
        raise EngineError(f"{NEEDS_NODE}, and {node} is {printed or 'of no known version'}.")


def entry_point() -> Path:
    """A wheel carries the engine. An editable install uses that of the clone around it."""
    package = Path(__file__).resolve().parent
    carried = package / "_arena"
    entry = (carried if carried.is_dir() else package.parents[2]) / "dist/node/ergon.js"
    if not entry.is_file():
        raise EngineError(f'The engine is not built: there is no {entry}. Run "npm install".')
    return entry
