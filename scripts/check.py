"""Run every check: `python scripts/check.py`. Arguments go to pytest."""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts.environment import ROOT, run_in_environment

_LINT_IMPORTS = "from importlinter.cli import lint_imports_command as run; run()"
CHECKS = {
    "ruff": ["-m", "ruff", "check", "."],
    "format": ["-m", "ruff", "format", "--check", "."],
    "mypy": ["-m", "mypy"],
    "imports": ["-c", _LINT_IMPORTS],
    "pytest": ["-m", "pytest", "-q", "-n", "auto", "--maxprocesses", "4", *sys.argv[1:]],
}


def main() -> int:
    failed = []
    for name, arguments in CHECKS.items():
        print(f"== {name}", flush=True)
        if subprocess.call([sys.executable, *arguments], cwd=ROOT):
            failed.append(name)
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    run_in_environment(__file__, "dev")
    sys.exit(main())
