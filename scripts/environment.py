"""Gives a checkout what it needs to run: a local environment, made once.

It runs before anything is installed, so it uses the standard library alone.
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
OLDEST_PYTHON = (3, 11)


def run_in_environment(script: str, extra: str = "") -> None:
    """Return if this Python will do. Otherwise run the script again in one that will, and exit.

    `extra` names a list of optional dependencies that the script needs as well.
    """
    if sys.version_info < OLDEST_PYTHON:
        _give_up(f"Python 3.11 or newer is needed; this is {sys.version.split()[0]}.")
    wanted = requirements(extra)
    is_inside = Path(sys.prefix).resolve() == ENVIRONMENT.resolve()
    if not is_inside and extra != "dev" and all(map(_is_installed, wanted)):
        return
    python = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not (python.exists() and _stamp(wanted).exists()):
        _install(python, wanted)
    if not is_inside:
        try:  # not os.execv, which loses the exit status on Windows
            sys.exit(subprocess.call([str(python), script, *sys.argv[1:]]))
        except KeyboardInterrupt:
            sys.exit(130)


def requirements(extra: str = "") -> list[str]:
    import tomllib  # missing from the older Pythons that are turned away above

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted: list[str] = project["dependencies"]
    return wanted + (project["optional-dependencies"][extra] if extra else [])


def _is_installed(requirement: str) -> bool:
    """Requirements are all written `name>=low,<high`."""
    name, _, bounds = requirement.partition(">=")
    low, _, high = bounds.partition(",<")
    try:
        found = metadata.version(name)
    except metadata.PackageNotFoundError:
        return False
    return _release(low) <= _release(found) < _release(high)


def _release(version: str) -> list[int]:
    return [int(part) for part in version.split(".") if part.isdecimal()]


def _stamp(wanted: list[str]) -> Path:
    return ENVIRONMENT / f"installed-{hashlib.sha256(repr(wanted).encode()).hexdigest()[:16]}"


def _install(python: Path, wanted: list[str]) -> None:
    print(f"Installing what Sanguosha needs into {ENVIRONMENT}, just this once.", file=sys.stderr)
    # With no stamp, an earlier try was cut short and may have left broken packages.
    is_sound = python.exists() and any(ENVIRONMENT.glob("installed-*"))
    make = [sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)]
    if not is_sound and subprocess.call(make, stdout=sys.stderr):
        _give_up("No environment could be made. On Debian or Ubuntu, install python3-venv.")
    pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, *wanted], stdout=sys.stderr):
        _give_up("pip could not install the packages. Check the network, and run this again.")
    _stamp(wanted).touch()
    _stamp(requirements()).touch()


def _give_up(reason: str) -> None:
    print(reason, file=sys.stderr)
    sys.exit(2)
