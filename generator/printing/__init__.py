"""PDFs, typeset by Typst from the built pages, so that the prose and the tables exist once."""
