"""Four tabletop combat systems. As pure as `larp`: dice come in as arguments."""

SYSTEMS = {"ardri": "Ardri", "ether": "Éther", "lud": "LUD", "grimoire": "Grimoire"}
