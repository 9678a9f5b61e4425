import pytest

from tests.screens.web_app import Page


@pytest.mark.parametrize("ready", [True, False])
@pytest.mark.parametrize(
    ("cause", "words"),
    [
        ("network", "Le réseau manque"),
        ("server", "Le site n’a pas fourni"),
        ("damaged", "arrivé abîmé"),
        ("portal", "portail"),
        ("full", "La place manque"),
        (None, "Le navigateur a refusé"),
    ],
)
def test_a_failed_download_or_update_is_told_in_a_sentence(phone, ready, cause, words):
    status = {"secure": True, "ready": ready, "failed": "python/app.zip: SHA-256", "cause": cause}
    phone.open("/offline", device=Page(status=status).device).see(words)
    assert "app.zip" not in phone.read()
