"""Android's vibrator, for the native build. Flet's haptics are silent when touch feedback is off."""

import logging
import os
from collections.abc import Sequence
from importlib import import_module

log = logging.getLogger(__name__)


def vibrate_as_alarm(pattern: Sequence[int]) -> bool:
    """Vibrate and rest in turn, for these milliseconds. False if this is not Android, or if it refuses."""
    host = os.environ.get("MAIN_ACTIVITY_HOST_CLASS_NAME")
    if not host:
        return False
    try:
        java = import_module("jnius").autoclass
        vibrator = java(host).mActivity.getSystemService("vibrator")
        usage = java("android.media.AudioAttributes").USAGE_ALARM
        alarm = java("android.media.AudioAttributes$Builder")().setUsage(usage).build()
        vibrator.vibrate([0, *pattern], -1, alarm)
    except Exception as error:
        log.info("No vibrator: %s", error)
        return False
    return True
