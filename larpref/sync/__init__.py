"""What one journal lacks of another, who may have it, and the hub's client. See docs/sync.md."""
