"""A screen that holds every widget, served as the section `/gallery` in tests."""

from larpref.errors import Refusal
from larpref.journal import Draft
from larpref.rulebook import builtin
from larpref.ui.screen import Screen

PRELUDE = """
import tests.browser.gallery
sys.modules["larpref.ui.screens.gallery"] = tests.browser.gallery
"""


class Gallery(Screen):
    def title(self):
        return "Galerie"

    def actions(self):
        return [self.kit.icon_button("timer", "Minuteur", self.start_timer)]

    def body(self):
        kit, app = self.kit, self.app
        self.count = kit.shout(self.total())
        self.timer = kit.slot()
        self.echo = kit.text()
        return [
            kit.card(self.count, kit.row(*map(kit.pool_icon, builtin().gauges.values())), self.timer),
            kit.wrap([kit.basis(basis) for basis in ("rule", "interpretation", "uncovered")]),
            kit.field("Nom", on_change=lambda text: kit.set(self.echo, value=f"Salut {text}"), icon="search"),
            kit.section("Qualificatifs"),
            kit.wrap([kit.chip("Critique", bool), kit.chip("Feu", bool, icon="whatshot", selected=True)]),
            kit.segmented({1: "Corps", 2: "Tête"}, 1, bool),
            kit.stepper("Armure", 3, high=4, detail="Points d’armure"),
            kit.switch("Casque", False, detail="Protège la tête"),
            kit.banner("Ne peut pas courir."),
            kit.list_row("Deuxième écran", lambda: app.go("/gallery/2"), icon="person", detail="Un détail"),
            kit.grid([kit.button("Refus", self.refuse), kit.danger("Panne", lambda: 1 / 0, icon="delete")]),
            self.echo,
            kit.empty("shield", "Aucune fiche", "Créez un personnage."),
        ]

    def dock(self):
        kit, app = self.kit, self.app
        ask = kit.big("Question", lambda: app.confirm("Sûr ?", "Un coup de plus.", self.hit))
        long = kit.big(
            "Liste", lambda: app.panel("Choix", *(kit.button(f"N{n}", app.back) for n in range(30)))
        )
        return [kit.grid([kit.primary("Coup", self.hit, icon="bolt"), ask, long])]

    def refresh(self):
        self.kit.set(self.count, value=self.total())

    def total(self):
        return f"Total {len(self.app.journal.live('gallery'))}"

    async def hit(self):
        await self.app.save(Draft("gallery", "hit", {}))

    def refuse(self):
        raise Refusal("shell.bad_port", port=-1)

    def start_timer(self):
        deadline = self.app.now() + 600_000
        self.timer.show(self.kit.countdown(deadline))
        self.wake_at(deadline, lambda: self.app.toast("Terminé"))
        self.app.device.vibrate()


class Second(Screen):
    def title(self):
        return "Suite"

    def body(self):
        return []


def resolve(app, parts):
    return Second(app) if parts else Gallery(app)
