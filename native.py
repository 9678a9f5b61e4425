"""What the Android and iOS apps run. `flet build` wants it at the project's root."""

import flet as ft

from larpref.journal import FolderStore
from larpref.paths import assets_dir, data_dir
from larpref.ui.launch import start


async def main(page: ft.Page) -> None:
    await start(page, FolderStore(data_dir()))


if __name__ == "__main__":
    ft.run(main, assets_dir=str(assets_dir()))
