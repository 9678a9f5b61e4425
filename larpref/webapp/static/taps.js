// Tells larpref/ui/taps.py what only the page knows about the tap that it is about to get.
{
  const NOTICEABLE_MS = 30;

  // A busy page hands a touch over late, when the screen may no longer be the one that the finger saw.
  addEventListener("pointerup", (event) => {
    const late = performance.now() - event.timeStamp;
    if (late > NOTICEABLE_MS) larpref.emit("tap", late / 1000);
  }, true);

  // No pointer made this click: a screen reader or a keyboard did.
  addEventListener("click", (event) => {
    if (event.detail === 0) larpref.emit("tap", null);
  }, true);
}
