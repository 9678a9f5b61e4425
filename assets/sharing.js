// What leaves the app within a tap. Flet's client calls the share sheet and the clipboard but drops their
// answers, so both are wrapped here. The served app has no `larpref` to tell.
(() => {
  const share = navigator.share?.bind(navigator);
  const canShare = navigator.canShare?.bind(navigator);
  const handlers = window.larpref?.handlers ?? {};
  const define = (object, name, value) =>
    Object.defineProperty(object, name, { value, configurable: true, writable: true });

  /** An iPhone's home-screen apps and in-app browsers drop a download, or trap the user in its preview. */
  handlers.drops_downloads = () => navigator.standalone === true || Boolean(window.larpref?.inApp);

  function download(file) {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async function send(file) {
    try {
      if (share && canShare?.({ files: [file] })) {
        await share({ files: [file] });
        return "shared";
      }
    } catch (error) {
      if (error.name === "AbortError") return "cancelled";
    }
    if (handlers.drops_downloads()) return "failed";
    download(file);
    return "downloaded";
  }

  // The second tap of a double tap finds the sheet opening. Some sheets never answer, so this wears off.
  const OPENING_MS = 1500;
  let opening = null;

  define(navigator, "canShare", () => true);
  define(navigator, "share", async ({ files: [file] }) => {
    if (opening) return;
    const mine = (opening = setTimeout(() => { opening = null; }, OPENING_MS));
    const outcome = await send(file);
    clearTimeout(mine);
    if (opening === mine) opening = null;
    window.larpref?.emit("shared", { name: file.name, outcome });
  });

  // Plain HTTP has no clipboard, but still has the old command.

  const clipboard = navigator.clipboard ?? define(navigator, "clipboard", {}).clipboard;
  const writeText = clipboard.writeText?.bind(clipboard);
  let copied = false;

  function copyByCommand(text) {
    let written = false;
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
      written = true;
    };
    addEventListener("copy", fill, true);
    const done = document.execCommand("copy");
    removeEventListener("copy", fill, true);
    return done && written;
  }

  define(clipboard, "writeText", async (text) => {
    copied = writeText ? writeText(text).then(() => true, () => copyByCommand(text)) : copyByCommand(text);
    await copied;
  });
  handlers.copied = () => copied;
})();
