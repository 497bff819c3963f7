"""`python -m generator.printing.compiler SOURCE OUTPUT` runs Typst once. The output's suffix gives its format.

It prints, as a line of JSON, the values that the document labels <pages>.
"""

import json
import sys

import typst

if __name__ == "__main__":
    source, output = sys.argv[1:]
    try:
        compiler = typst.Compiler(source, ignore_system_fonts=True)
        # Under PDF/UA, Typst refuses a picture with no text alternative, or headings that skip a level.
        compiler.compile(output=output, ppi=72, pdf_standards=["ua-1"] if output.endswith(".pdf") else [])
        print(json.dumps(json.loads(compiler.query("<pages>", field="value"))))
    except typst.TypstError as error:
        sys.exit(error.message)
