"""Says what to install when an optional part is missing."""

from importlib.util import find_spec

from dungeon.errors import InputError


class MissingExtra(InputError, ImportError):
    pass


def require(extra: str, *modules: str) -> None:
    for module in modules:
        if not find_spec(module):
            raise MissingExtra(f'{module} is not installed; run: pip install "cranklock[{extra}]"')
