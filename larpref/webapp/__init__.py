"""Builds the offline web app. docs/offline.md says how it works; `static/` holds what runs in the browser."""
