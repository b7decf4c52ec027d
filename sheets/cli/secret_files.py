"""Names the files that hold a scenario's secrets, beside the one for everyone."""

import glob
from collections.abc import Collection
from pathlib import Path

from sheets.names import file_stem
from sheets.scenario.battle import Battle
from sheets.scenario.scenario import Scenario
from sheets.scenario.secrets import addressee, file_owners, secret_holders


def secret_files(public: Path, scenario: Scenario) -> dict[Path, Battle]:
    """Gives a file for each side or player and the referee, with the battle as its owner knows it."""
    files = {}
    for viewer, aloud in file_owners(scenario).items() if scenario.has_secrets else ():
        path = public.with_stem(f"{public.stem}-secrets-{file_stem(aloud)}")
        while path in files:  # two sides may differ only in their punctuation
            path = path.with_stem(f"{path.stem}_")
        files[path] = Battle.of(scenario, viewer)
    return files


def who_may_see(battle: Battle) -> str:
    """Gives words about a file of the battle. They are empty if it has no secrets."""
    if not battle.scenario.has_secrets:
        return ""
    return f"only for {addressee(secret_holders(battle.scenario)[battle.viewer])}" if battle.viewer else "for everyone"


def leftover_secrets(public: Path, written: Collection[Path]) -> list[Path]:
    return sorted(set(public.parent.glob(f"{glob.escape(public.stem)}-secrets-*{public.suffix}")) - set(written))
