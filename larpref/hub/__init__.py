"""The hub: a gate that knows devices and roles, before a log of events. See docs/sync.md."""
