from flet.controls import base_control

from larpref.ui.browser import event_types
from tests.screens.test_any_rulebook_play import play


def test_taps_work_with_their_type_and_their_handler_read_once(phone, server, monkeypatch):
    asked = []
    for name, memory in (("get_event_field_type", "_known"), ("get_param_count", "_counts")):
        read = getattr(base_control, name)
        monkeypatch.setattr(base_control, name, read)
        monkeypatch.setattr(event_types, memory, {})
        monkeypatch.setattr(
            event_types, name, lambda *given, read=read: asked.append(given[-1]) or read(*given)
        )
    event_types.remember_event_types()
    play(phone, server, "default", {"pv": 5})
    phone.taps("Coup simple", "Coup simple")
    phone.see("PV 3/5")
    assert asked.count("on_click") == 1
    assert [getattr(each, "__name__", None) for each in asked].count("_tapped") == 1
