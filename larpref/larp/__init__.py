"""The live-action rules. Everything here is pure: no clock, file, random source or screen."""
