"""larpref, the offline phone companion for live-action role-play."""
