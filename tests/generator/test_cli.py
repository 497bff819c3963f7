import json
import os
import socket

import pytest

from generator.cli import main
from rules import calculators


def test_calc_prints_the_result_and_its_working(capsys):
    assert main(["calc", "bulletproof.throw", "brawn=8", "--lang", "fr", "mass=1,8 t"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[0] == "Distance : 8 m"
    assert "−5 Rang de la masse" in lines


def test_calc_as_json(capsys):
    assert main(["calc", "bulletproof.damage", "rating=8", "protection=6,5", "penetrating=yes", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["values"]["damage"] == 5


def test_calc_with_no_id_lists_them_all(capsys):
    assert main(["calc"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == list(calculators())


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["nothing"], "calculator"),
        (["bulletproof.throw", "mass=3 km"], "mass"),
        (["bulletproof.throw", "mass=2", "t"], "t"),
    ],
)
def test_bad_input_exits_2_with_one_line(words, named, capsys):
    assert main(["calc", *words]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(f"paravent: {named}: ")


def test_a_taken_port_is_reported_before_any_build(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 1
    assert capsys.readouterr().err == f"paravent: port {port} is already in use; choose another with --port\n"


def test_a_runtime_that_cannot_be_fetched_is_one_line(checkout, tmp_path):
    offline = {
        "PARAVENT_CACHE": str(tmp_path / "empty"),
        "npm_config_offline": "true",
        "npm_config_cache": str(tmp_path / "npm"),
    }
    done = checkout.paravent("build", env=os.environ | offline)
    assert done.returncode == 1
    progress, failure = done.stderr.splitlines()
    assert progress.startswith("Fetching pyodide@")
    assert failure.startswith("paravent: cannot fetch pyodide@")
    assert not (checkout.folder / "site").exists()
