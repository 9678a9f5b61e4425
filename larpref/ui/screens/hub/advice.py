"""Why a hub said no, or nothing, and what to do about it."""

from larpref.errors import Refusal
from larpref.sync.wire import TRUST_PATH
from larpref.ui.app import App

_NEXT = {
    "hub.out_of_reach": "network",
    "hub.not_a_hub": "network",
    "hub.untrusted": "ask",
    "hub.invitation_unknown": "ask",
    "hub.bad_url": "ask",
    "hub.plain_http": "ask",
    "hub.revoked": "alone",
}


def advice(app: App, fault: Refusal, url: str, *, camp: bool) -> tuple[str, ...]:
    """A browser never tells a certificate that it distrusts from a hub that is away."""
    t, then = app.t, _NEXT.get(fault.key)
    told = " ".join([fault.message(t), *([t(f"phone.next.{then}")] if then else [])])
    if may_distrust(app, fault, camp=camp):
        return told, t("phone.next.trust", url=url + TRUST_PATH)
    return (told,)


def may_distrust(app: App, fault: Refusal, *, camp: bool) -> bool:
    return camp and app.device.is_web_app and fault.key == "hub.out_of_reach"
