"""`paravent build`: every step, in order."""

from functools import partial
from pathlib import Path

from generator.commands.output import replacing
from generator.offline.disk import write_disk_edition
from generator.offline.installed import write_app_manifests, write_service_worker
from generator.offline.licences import write_licences
from generator.offline.line_ends import write_git_attributes
from generator.pages.environment import render_template
from generator.pages.languages import build_language
from generator.pages.links import check_links
from generator.pages.parity import check_translations
from generator.printing.pdfs import write_pdfs
from generator.runtime.bundle import write_runtime
from generator.scripts.bundle import bundled
from generator.support.cache import forget_unused
from generator.support.paths import write
from generator.support.processes import run_apart
from generator.support.progress import report
from generator.translating.catalogues import check_compiled
from rules.core.wording.locale import LANGS


def build(out: Path, site_url: str | None = None) -> None:
    with replacing(out) as site:
        check_compiled()
        check_translations()
        write_runtime(site / "runtime")
        # Once, before both languages ask for it at the same time.
        bundled()
        bundled("tools.js")
        report("Building the English and French pages")
        run_apart(*(partial(build_language, lang, site, site_url) for lang in LANGS))
        write(site / "index.html", render_template("chooser.html", "en"))
        report("Typesetting the PDFs")
        write_pdfs(site)
        report("Packing the offline editions")
        write_licences(site / "licences")
        write_app_manifests(site)
        write_disk_edition(site)
        write_service_worker(site)
        write_git_attributes(site)
        check_links(site)
    forget_unused()
