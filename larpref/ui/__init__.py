"""The Flet interface. `docs/screens.md` tells how to write and test a screen."""
