"""Characters from stat blocks, spreadsheets and files, and back out as JSON or CSV."""
