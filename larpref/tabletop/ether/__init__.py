"""Éther: a d20 and d10 system whose attacks and parades share one pool of actions."""
