"""The offline web app, where Python runs in a worker of the page. `assets/device.js` is the page's half."""

import gc


def main() -> None:
    """The entry point under Pyodide."""
    import flet as ft

    from larpref.ui.browser.plain_values import skip_plain_values

    async def run(page: ft.Page) -> None:
        """What a start makes is there to stay, so the collector rests meanwhile and ignores it after."""
        gc.disable()
        try:
            skip_plain_values()
            from larpref.ui.browser import session

            await session.run(page)
        finally:
            gc.freeze()
            gc.enable()

    ft.run(run)
