"""What the browser's search looks through."""
