"""Gives each peer its own environment, since their dependencies clash.

    python benchmarks/peers.py [PEER...]    installs them ahead of time

A benchmark calls `run(PEER, code)`, which installs the peer on first use.
"""

import json
import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import Any

HOME = Path(__file__).resolve().parent / ".peers"
PEERS = {
    "textworld": "textworld==1.7.0",
    "textworld-express": "textworld-express==1.1.0",  # needs Java
    "jericho": "jericho==3.3.1",
    "fast-downward": "up-fast-downward==1.0.0",
    "release": f"git+{HOME.parent.parent.as_uri()}@0bb3a48",  # 0.1.0, from this clone
}


def python(peer: str) -> Path:
    """The interpreter of a peer's environment."""
    folder, requirement = HOME / peer, PEERS[peer]
    interpreter = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    installed = folder / "installed.txt"
    if installed.exists() and installed.read_text() == requirement:
        return interpreter
    print(f"Installing {requirement} in {folder}", file=sys.stderr)
    if uv := shutil.which("uv"):
        steps = [
            [uv, "venv", "--quiet", "--clear", "--python", sys.executable, str(folder)],
            [uv, "pip", "install", "--quiet", "--python", str(interpreter), requirement],
        ]
    else:
        steps = [
            [sys.executable, "-m", "venv", "--clear", str(folder)],
            [str(interpreter), "-m", "pip", "install", "--quiet", requirement],
        ]
    for step in steps:
        if subprocess.run(step, stdout=sys.stderr).returncode:
            sys.exit(f"Could not install {requirement}.")
    installed.write_text(requirement)
    return interpreter


def release() -> Path:
    """The first release's interpreter. Run it outside the repository, or it imports this tree."""
    return python("release")


def run(peer: str, code: str, *arguments: object) -> Any:
    """Run code in a peer's environment. The last line that it prints is returned, read as JSON."""
    command = [str(python(peer)), "-c", textwrap.dedent(code), *map(str, arguments)]
    done = subprocess.run(command, cwd=HOME / peer, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{peer} failed:\n{done.stderr}")
    return json.loads(done.stdout.splitlines()[-1])


if __name__ == "__main__":
    for name in sys.argv[1:] or PEERS:
        if name not in PEERS:
            sys.exit(f"No peer '{name}'; choose from {', '.join(PEERS)}.")
        print(name, python(name))
