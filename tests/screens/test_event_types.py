from flet.controls import base_control

from larpref.ui.browser import event_types
from tests.screens.test_any_rulebook_play import play


def test_taps_work_with_each_type_of_event_resolved_once(phone, server, monkeypatch):
    resolve, asked = base_control.get_event_field_type, []
    monkeypatch.setattr(base_control, "get_event_field_type", resolve)
    monkeypatch.setattr(event_types, "_known", {})
    monkeypatch.setattr(
        event_types, "get_event_field_type", lambda *both: asked.append(both[1]) or resolve(*both)
    )
    event_types.remember_event_types()
    play(phone, server, "default", {"pv": 5})
    phone.taps("Coup simple", "Coup simple")
    phone.see("PV 3/5")
    assert asked.count("on_click") == 1
