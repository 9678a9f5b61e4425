// With a screen reader on, Flutter may replace the element of what scrolls, and move its children to the new one.
// A moved field loses the focus, and what is typed next: https://github.com/flutter/flutter/issues/192792
// The focus is given back unheard, as Flutter would answer the loss by closing the field.
(() => {
  const { append } = Element.prototype;
  let moved = null;

  function giveBack() {
    if (document.activeElement === document.body) moved.focus({ preventScroll: true });
    moved = null;
  }

  Element.prototype.append = function (...nodes) {
    const replacing = !moved && this.localName === "flt-semantics" && !this.isConnected;
    if (replacing && nodes.some((node) => node.contains?.(document.activeElement))) {
      moved = document.activeElement;
      queueMicrotask(giveBack);
    }
    append.apply(this, nodes);
  };

  for (const type of ["blur", "focusout", "focus", "focusin"]) {
    addEventListener(type, (event) => event.target === moved && event.stopImmediatePropagation(), true);
  }
})();
