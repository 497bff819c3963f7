"""The `paravent` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from generator.support.errors import BuildError
from generator.support.progress import report
from rules.catalogue import GAME_IDS, played_ids
from rules.core.wording.locale import LANGS, UNITS

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    _speak_utf_8()
    parser = _parser()
    options, extra = parser.parse_known_args(arguments)
    # Inputs may come after an option, which argparse leaves over.
    if extra and (options.command not in ("calc", "import") or any(word.startswith("-") for word in extra)):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    try:
        return _run(options, extra)
    except (BuildError, OSError) as error:
        report(f"paravent: {error}")
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def _speak_utf_8() -> None:
    """Windows gives redirected output its old code page, which has no minus sign and no arrow."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _run(options: argparse.Namespace, extra: list[str]) -> int:
    # Each command imports its own machinery, so that `calc` does not wait for MkDocs.
    if options.command == "calc":
        from generator.commands.calc import calc

        return calc([*options.words, *extra], options.lang, options.units, options.json, options.roll, options.ruling)
    if options.command == "import":
        from generator.commands.importing import import_files

        return import_files(options.game, [*options.files, *map(Path, extra)], dict(options.answer), options.lang)
    if options.command == "forecast":
        from generator.commands.forecast import forecast

        how = {
            "fights": options.fights,
            "seed": options.seed,
            "danger": options.danger,
            "rulings": dict(options.ruling),
        }
        return forecast(
            options.game, options.side, how, dict(options.set), dict(options.answer), options.lang, options.json
        )
    if options.command == "build":
        from generator.commands.build import build

        build(options.out, options.site_url)
        report(f"The site is in {options.out}")
    else:
        from generator.commands.serve import serve

        serve(options.port)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="paravent", description="A rules reference for five tabletop games.")
    commands = parser.add_subparsers(dest="command", required=True)

    serve = commands.add_parser("serve", help="build the site, then serve it on this machine")
    serve.add_argument("--port", type=_port, default=8000, metavar="N", help="default: 8000; 0 picks a free one")

    build = commands.add_parser("build", help="build the site for any static host")
    build.add_argument("--out", type=Path, default=Path("site"), metavar="DIR", help="default: site")
    build.add_argument("--site-url", type=_site_url, metavar="URL", help="for canonical links and sitemaps")

    calc = commands.add_parser("calc", help="run a calculator, or list them all")
    calc.add_argument("words", nargs="*", metavar="ID [NAME=VALUE]")
    calc.add_argument("--units", choices=UNITS, default="metric")
    calc.add_argument("--roll", action="store_true", help="roll the calculator's dice")

    importing = commands.add_parser(
        "import", help="print the characters in stat blocks, spreadsheets or files, as JSON"
    )
    importing.add_argument("game", choices=GAME_IDS, metavar="GAME", help=", ".join(played_ids()))
    importing.add_argument("files", type=Path, nargs="+", metavar="FILE")

    forecast = commands.add_parser("forecast", help="play a fight many times, and print its odds")
    forecast.add_argument("game", choices=GAME_IDS, metavar="GAME", help=", ".join(played_ids()))
    forecast.add_argument(
        "--side", type=Path, nargs="+", action="append", required=True, metavar="FILE", help="the party, then its foes"
    )
    forecast.add_argument("--fights", type=int, metavar="N", help="default: 1000")
    forecast.add_argument("--danger", choices=("easy", "tense", "deadly"), help="find how many of each foe give it")
    forecast.add_argument("--seed", type=int, metavar="N", help="default: 0; the same seed gives the same answer")
    forecast.add_argument(
        "--set", type=_setting, action="append", default=[], metavar="NAME=VALUE", help="a tactic, or a game's setting"
    )

    for command in (calc, importing, forecast):
        command.add_argument("--lang", choices=LANGS, default="en")
    for command in (importing, forecast):
        command.add_argument(
            "--answer",
            type=_setting,
            action="append",
            default=[],
            metavar="ID=TEXT",
            help="settles an import's question",
        )
    for command in (calc, forecast):
        command.add_argument(
            "--ruling", type=_ruling, action="append", default=[], metavar="ID=READING", help="a table's own reading"
        )
        command.add_argument("--json", action="store_true", help="print the whole answer as JSON")
    return parser


def _ruling(text: str) -> tuple[str, str]:
    return _pair(text, "give a ruling and its reading, such as fall=round-up")


def _setting(text: str) -> tuple[str, str]:
    return _pair(text, "give a name and its value, such as surprised=foes")


def _pair(text: str, advice: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(advice)
    return name, value


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _site_url(text: str) -> str:
    if not text.startswith(("http://", "https://")) or not urlsplit(text).netloc:
        raise argparse.ArgumentTypeError("give a whole address, such as https://example.org/paravent/")
    return text.rstrip("/") + "/"
