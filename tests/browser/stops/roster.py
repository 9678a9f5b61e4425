from pathlib import Path

LIST = Path(__file__).parents[2] / "fixtures" / "bestiary.csv"

STOPS = {
    "bestiary-import": ("/bestiary/import",),
    "bestiary-preview": ("/bestiary/import", LIST),
    "bestiary-print": ("/bestiary/print",),
}
