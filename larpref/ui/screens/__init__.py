"""One module or package per section of the app, found by `larpref.ui.router`."""
