"""Characters: how a game declares its sheet, and how one is read and worded."""
