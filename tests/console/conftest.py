from functools import partial

import pytest

from scripts.harness.console.machine import Console, build_stand_ins, namespaces_are_allowed


@pytest.fixture(scope="session")
def stand_ins(tmp_path_factory):
    if not namespaces_are_allowed():
        pytest.skip("needs user namespaces, in which it may mount")
    return build_stand_ins(tmp_path_factory.mktemp("stand-ins"))


@pytest.fixture
def build(stand_ins, tmp_path):
    return partial(Console, tmp_path / "machine", stand_ins)
