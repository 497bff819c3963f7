"""What each `paravent` command does."""
