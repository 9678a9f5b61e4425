"""Shadows flet-cli's hook, which downloads a desktop client that the bundle does not use."""
