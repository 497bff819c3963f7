"""The same situation under each game. It sits above the games, and reads only what they declare."""
