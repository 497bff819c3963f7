"""Keep git from converting the site's line ends, as the service worker refuses a file that has changed."""

from pathlib import Path

from generator.support.paths import write

GIT_ATTRIBUTES = ".gitattributes"
_NO_CONVERSION = "# Offline use checks each file against its digest, so git must not convert line ends.\n* -text\n"


def write_git_attributes(site: Path) -> None:
    # In each folder too: `cp -r site/*` leaves the top one behind, and a publisher may have their own there.
    for folder in [site, *filter(Path.is_dir, site.iterdir())]:
        write(folder / GIT_ATTRIBUTES, _NO_CONVERSION)
