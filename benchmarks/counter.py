"""The bare app: a Flet counter, which `build_web` packs in larpref's place."""

import flet as ft
import js


async def main(page: ft.Page) -> None:
    count = 0

    def add() -> None:
        nonlocal count
        count += 1
        text.value = f"Count {count}"

    text = ft.Text("Count 0", size=72)
    page.add(text, ft.Button("Add", on_click=add))
    await js.larprefCall("shown", "null")


ft.run(main)
