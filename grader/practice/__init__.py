"""Practice in a browser. `site` and `libraries` build the files; `in_browser` runs in the page."""
