"""Puts the built engine into the wheel, so that the installed package needs only Node."""

import json
import shutil
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ENGINE_FILES = ["package.json", "LICENSE", "dist", "kits", "examples", "schemas"]
LOCK_FILE = "package-lock.json"
FOLDER_IN_SDIST = "arena"
FOLDER_IN_WHEEL = "ergon/_arena"


class EngineHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        engine = built_engine(Path(self.root))
        if version == "editable":
            return
        if self.target_name == "sdist":
            folder, paths = FOLDER_IN_SDIST, [*ENGINE_FILES, LOCK_FILE]
        else:
            folder, paths = FOLDER_IN_WHEEL, [*ENGINE_FILES, *runtime_packages(engine)]
            build_data.update(tag=platform_tag(), pure_python=False)
        build_data["force_include"].update({str(engine / p): f"{folder}/{p}" for p in paths})


def built_engine(project: Path) -> Path:
    """An sdist has the engine built already, and lacks only this platform's npm packages."""
    engine = project / FOLDER_IN_SDIST
    if engine.is_dir():
        run(engine, "npm", "ci", "--omit=dev", "--ignore-scripts")
        return engine
    checkout = project.parent
    if not (checkout / "scripts/ensure-built.js").is_file():
        raise RuntimeError(f"{project} must be built inside a whole clone of Ergon.")
    run(checkout, "node", "scripts/ensure-built.js")
    return checkout


def runtime_packages(engine: Path) -> list[str]:
    """The lock file lists every platform's binaries, of which npm installed this one's."""
    packages = json.loads((engine / LOCK_FILE).read_text(encoding="utf-8"))["packages"]
    return [
        path
        for path, package in packages.items()
        if path.count("node_modules/") == 1
        and not (package.get("dev") or package.get("devOptional"))
        and (not package.get("optional") or (engine / path).is_dir())
    ]


def platform_tag() -> str:
    """esbuild and libsql are native, so the wheel fits any Python, but only this platform."""
    return "py3-none-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")


def run(folder: Path, program: str, *arguments: str) -> None:
    path = shutil.which(program)
    if path is None:
        raise RuntimeError(
            f"Building Ergon needs Node 20.19 or newer, and there is no {program} on the PATH. "
            "Install it from https://nodejs.org."
        )
    subprocess.run([path, *arguments], cwd=folder, check=True)
