"""`python -m generator.printing.compiler SOURCE OUTPUT` runs Typst once. The output's suffix gives its format."""

import sys

import typst

if __name__ == "__main__":
    source, output = sys.argv[1:]
    try:
        typst.compile(source, output, ppi=72, ignore_system_fonts=True, pdf_tags=False)
    except typst.TypstError as error:
        sys.exit(error.message)
