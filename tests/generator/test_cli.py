import json
import os
import socket

import pytest

from generator.cli import main
from rules import answer, calculators
from tests.imports import SAMPLES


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


def test_output_is_utf_8_whatever_the_console(checkout):
    arguments = ("calc", "bulletproof.throw", "brawn=8", "mass=2 t")
    done = checkout.paravent(*arguments, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, encoding="utf-8")
    assert done.returncode == 0
    assert "−5" in done.stdout


def test_import_prints_the_characters_of_every_file(capsys):
    assert (
        main(["import", "brp", str(SAMPLES / "docker.txt"), "--lang", "fr", str(SAMPLES / "contrebandiere.txt")]) == 0
    )
    reply = json.loads(capsys.readouterr().out)
    assert [one["name"] for one in reply["characters"]] == ["Docker", "Contrebandière"]
    assert reply["characters"][0]["notes"] == "APP 8"
    assert " ".join(reply["notes"][0].split()).startswith("Contrebandière : La valeur « Points de vie »")


def test_a_question_is_answered_by_an_option_and_no_forecast_is_made_without(capsys):
    archivist = str(SAMPLES / "archivist.txt")
    assert main(["import", "brp", archivist, "--answer", "scale=divide"]) == 0
    assert json.loads(capsys.readouterr().out)["characters"][0]["dex"] == 12
    forecast = ["forecast", "brp", "--side", archivist, "--side", archivist, "--fights", "10"]
    assert main(forecast) == 2
    assert "--answer scale=divide" in capsys.readouterr().err
    assert main([*forecast, "--answer", "scale=divide"]) == 0


@pytest.mark.parametrize(
    ("name", "cause"), [("shopping.txt", "No character"), ("absent.txt", "This file cannot be read")]
)
def test_import_names_the_file_at_fault(name, cause, capsys):
    assert main(["import", "brp", str(SAMPLES / "docker.txt"), str(SAMPLES / name)]) == 2
    out, err = capsys.readouterr()
    assert not out
    assert err.startswith(f"paravent: {SAMPLES / name}: {cause}")


@pytest.fixture
def sides(tmp_path):
    (tmp_path / "party.txt").write_text("Ada\nVitality 30\nSabre: skill 20, damage 5", "utf-8")
    (tmp_path / "foes.csv").write_text("Name,Vitality\nDummy,4\nPost,4", "utf-8")
    return ["--side", str(tmp_path / "party.txt"), "--side", str(tmp_path / "foes.csv")]


def test_forecast_prints_its_odds(sides, capsys):
    assert main(["forecast", "vitality", *sides, "--fights", "20"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].startswith("The party wins")
    assert [line.split()[0] for line in lines if line.startswith(("Ada ", "Dummy  ", "Post  "))] == [
        "Ada",
        "Dummy",
        "Post",
    ]


def test_forecast_finds_the_foes_for_a_danger(sides, capsys):
    assert main(["forecast", "vitality", *sides, "--danger", "deadly", "--set", "surprised=foes"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].endswith("Here is what comes nearest.")
    assert lines[1] == "The foes are surprised."
    assert lines[3].startswith("10 × Dummy, 10 × Post")
    assert lines[3].endswith("Too easy.")


def test_forecast_passes_its_options_on(sides, capsys):
    options = ["--fights", "9", "--seed", "7", "--ruling", "wear-order=before", "--set", "foes_give_up=first"]
    assert main(["forecast", "vitality", *sides, *options, "--lang", "fr", "--json"]) == 0
    party = [{"name": "Ada", "vitality": 30, "attacks": [{"name": "Sabre", "skill": 20, "damage": "5"}]}]
    request = {"forecast": "vitality", "sides": [party, [{"name": name, "vitality": 4} for name in ("Dummy", "Post")]]}
    request |= {"fights": 9, "seed": 7, "rulings": {"wear-order": "before"}, "tactics": {"foes_give_up": "first"}}
    assert json.loads(capsys.readouterr().out) == answer(request | {"lang": "fr"})


@pytest.mark.parametrize(
    ("options", "named"),
    [
        (["--side", "third.txt"], "--side"),
        (["--fights", "0"], "fights"),
        (["--ruling", "fall=sideways"], "rulings"),
        (["--set", "weather=fine"], "weather"),
        (["--set", "surprised=all"], "surprised"),
    ],
)
def test_a_bad_forecast_exits_2(options, named, sides, capsys):
    assert main(["forecast", "vitality", *sides, *options]) == 2
    assert capsys.readouterr().err.startswith(f"paravent: {named}: ")
