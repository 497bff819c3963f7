"""The `paravent` command."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from generator.support.errors import BuildError
from generator.support.progress import report
from rules.core.wording.locale import LANGS, UNITS

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options, extra = parser.parse_known_args(arguments)
    # Inputs may come after an option, which argparse leaves over.
    if extra and (options.command != "calc" or any(word.startswith("-") for word in extra)):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    try:
        return _run(options, extra)
    except (BuildError, OSError) as error:
        report(f"paravent: {error}")
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(options: argparse.Namespace, extra: list[str]) -> int:
    # Each command imports its own machinery, so that `calc` does not wait for MkDocs.
    if options.command == "calc":
        from generator.commands.calc import calc

        return calc([*options.words, *extra], options.lang, options.units, options.json, options.roll, options.ruling)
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
    calc.add_argument("--lang", choices=LANGS, default="en")
    calc.add_argument("--units", choices=UNITS, default="metric")
    calc.add_argument("--roll", action="store_true", help="roll the calculator's dice")
    calc.add_argument(
        "--ruling", type=_ruling, action="append", default=[], metavar="ID=READING", help="a table's own reading"
    )
    calc.add_argument("--json", action="store_true", help="print the whole answer as JSON")
    return parser


def _ruling(text: str) -> tuple[str, str]:
    name, equals, reading = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("give a ruling and its reading, such as fall=round-up")
    return name, reading


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _site_url(text: str) -> str:
    if not text.startswith(("http://", "https://")) or not urlsplit(text).netloc:
        raise argparse.ArgumentTypeError("give a whole address, such as https://example.org/paravent/")
    return text.rstrip("/") + "/"
