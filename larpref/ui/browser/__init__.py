"""The offline web app, where Python runs in a worker of the page. `assets/device.js` is the page's half."""


def main() -> None:
    """The entry point under Pyodide."""
    import flet as ft

    from larpref.ui.browser.session import run

    ft.run(run)
