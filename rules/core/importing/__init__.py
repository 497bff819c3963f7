"""Characters from stat blocks, spreadsheets and files, and back out as JSON or CSV.

`files` hands a file to its reader: `blocks` with its `layouts`, `tables`, `documents`, or a game's own for XML. Each
gives `drafts`, whose figures remember their words. `review` checks them against the sheet and asks what is in doubt,
and `accounts` says what became of every word.
"""
