"""Characters: how a game declares its sheet, and how one is read, worded and lent to a calculator."""
