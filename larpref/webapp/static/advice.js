// Tells a browser that cannot run or keep the app what to do. It is a script apart, in old JavaScript, so
// that it runs where the others do not parse. The start is tried all the same.
(function () {
  var agent = navigator.userAgent;
  var apple = /iPhone|iPad|iPod/.test(agent);

  function older(pattern, minimum) {
    var found = pattern.exec(agent);
    var wanted = minimum.split(".");
    return Boolean(found) && (found[1] - wanted[0] || (found[2] || 0) - (wanted[1] || 0)) < 0;
  }

  function isOld(minimum) {
    if (apple) return older(/ OS (\d+)_(\d+)/, minimum.safari);
    if (/Chrome\//.test(agent)) return older(/Chrome\/(\d+)/, minimum.chrome);
    return older(/Firefox\/(\d+)/, minimum.firefox) || older(/Version\/(\d+)\.(\d+).*Safari/, minimum.safari);
  }

  var inApp = apple && window.isSecureContext && !navigator.serviceWorker;
  var advice = isOld(BUILD.minimum) ? "too_old" : !window.WebAssembly ? "no_wasm" : inApp ? "in_app" : null;
  if (window.larpref) larpref.inApp = Boolean(inApp);
  if (!advice) return;
  var note = document.getElementById("advice");
  note.textContent = BUILD.texts[document.documentElement.lang][advice];
  note.hidden = false;
})();
