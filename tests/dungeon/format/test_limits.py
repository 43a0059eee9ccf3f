"""Each limit, tried in a process of its own under a cap on memory and CPU time."""

import subprocess
import sys

import pytest

from tests.support.games import source

resource = pytest.importorskip("resource", reason="capping memory needs a Unix")

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 30)
)
ALIAS_TOWER = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 200))
BOXES = "things:\n  b0: {in: hall, container: true}\n" + "".join(
    f"  b{n}: {{in: b{n - 1}, container: true}}\n" for n in range(1, 2000)
)
TANGLE = "things:\n" + "".join(
    f"  b{n}: {{in: hall, container: yes, portable: yes, accepts: {[f'b{m}' for m in range(n)]}}}\n"
    for n in range(40)
)


def rooms(count):
    lines = [f"  r{n}: {{exits: {{north: r{n + 1}}}}}" for n in range(count - 1)]
    return "\n".join(["start: r0", "rooms:", *lines, f"  r{count - 1}: {{}}"])


PAST_A_LIMIT = {
    "file size": ("about: " + "x" * 5_000_001, "5 MB"),
    "alias bomb": (BOMB, "5 MB once aliases are expanded"),
    "alias tower": (ALIAS_TOWER, "limit of 100"),
    "rooms": (rooms(5001), "limit of 5,000"),
    "deep lists": ("about: " + "[" * 1_000_000, "limit of 100"),
    "deep blocks": ("about:\n" + "- " * 100_000 + "x", "limit of 100"),
    "deep brackets": (f"win: {'(' * 100_000}true{')' * 100_000}", "limit of 100"),
    "deep negation": (f"win: {'not ' * 10_000}true", "limit of 100"),
    "deep text": (f"intro: '{'{if dark}' * 10_000}'", "limit of 100"),
    "deep containers": (BOXES, "limit of 100"),
    "tangled containers": (TANGLE, "1,000 ways"),
    "counter": ("counters: {n: 999999999}", "1000"),
}
DEEPEST = "f0" + "".join(f" {'and' if n % 2 else 'or'} (f{n}" for n in range(1, 99)) + ")" * 98
AT_A_LIMIT = {
    "rooms": rooms(5000),
    "expression": f"flags: {[f'f{n}' for n in range(99)]}\nwin: {DEEPEST}",
    "containers": "\n".join(BOXES.split("\n")[:100]),
}


def play_capped(tmp_path, text, script="look"):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    (tmp_path / "w.yaml").write_text(source(text))
    (tmp_path / "s.txt").write_text(script)
    command = [sys.executable, "-m", "cranklock", "play", "w.yaml", "--script", "s.txt"]
    return subprocess.run(
        command, cwd=tmp_path, preexec_fn=cap, input="", capture_output=True, text=True
    )


@pytest.mark.parametrize("kind", PAST_A_LIMIT)
def test_a_world_past_a_limit_is_refused_and_the_limit_named(kind, tmp_path):
    text, limit = PAST_A_LIMIT[kind]
    result = play_capped(tmp_path, text)
    assert result.returncode == 2
    assert limit in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("kind", AT_A_LIMIT)
def test_a_world_at_a_limit_plays(kind, tmp_path):
    result = play_capped(tmp_path, AT_A_LIMIT[kind])
    assert (result.returncode, result.stderr) == (0, "")
    assert "after 1 turn" in result.stdout


@pytest.mark.parametrize(
    ("line", "limit"), [("x" * 2001, "2,000 characters"), ("look. " * 51, "50 actions")]
)
def test_a_script_line_past_a_limit_is_refused(line, limit, tmp_path):
    result = play_capped(tmp_path, "title: T", f"look\n{line}")
    assert result.returncode == 2
    assert result.stderr == f"s.txt:2: this line is longer than the limit of {limit}\n"
