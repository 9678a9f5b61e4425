"""One module per area, each with a `TEXTS` table of `name: (French, English)`."""
