from larpref.game.rules import current_rules
from larpref.journal import FolderStore, Journal
from larpref.locale import Translator
from larpref.rulebook import builtin

t = Translator()


def label(variant):
    return builtin().variants[variant].title("fr")


def test_the_look_and_the_tab_outlive_a_restart(phone, server):
    phone.open("/more")
    for name in ("Plus", "Réglages", "Nuit rouge", "Grande", "English"):
        phone.tap(name)
    phone.see("Text size")
    server.restart()
    phone.open()
    phone.tap("Settings")
    phone.see_selected("Red night")
    phone.see_selected("Large")
    phone.see_selected("Dark", False)


def test_house_rules_are_stored_and_reset(phone, server):
    def stored():
        return current_rules(Journal(FolderStore(server.data))).changes()

    phone.open("/house_rules")
    phone.tap(label("clamp_calls"))
    phone.tap("Valeurs")
    phone.tap(t("common.more_of", label=label("cap")))
    phone.see("Modifié. Par défaut : 12")
    phone.tap("Durées")
    phone.tap(t("common.less_of", label=label("calm_effect_s")))
    phone.see("55 s")
    phone.see("Modifié")
    assert stored() == {"clamp_calls": True, "cap": 13, "calm_effect_s": 55}
    phone.tap("Tout rétablir")
    phone.tap("Rétablir")
    phone.see("Par défaut : 1 min")
    assert stored() == {}
