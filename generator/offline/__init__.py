"""The two editions that need no network: installed from the browser, and unzipped on disk."""
