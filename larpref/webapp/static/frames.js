// When Flutter gets the frames that it asks for: later while the app starts, and at once to answer a tap.
const pacing = (() => {
  const LONGEST_HOLD_MS = 1000;
  let plainFrame;
  let tapped = false;
  let answering = false;
  let drawn = Promise.resolve();

  // A timer would let the browser's own rendering go first.
  const waiting = [];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => waiting.shift()();
  const nextTask = () => new Promise((done) => port2.postMessage(waiting.push(done)));

  addEventListener("pointerup", () => { tapped = true; }, true);

  // Flutter's drawing reaches the screen at the beat after it ends. Waiting for a beat to begin it only adds to that.
  function promptFrame(draw) {
    if (!answering) return plainFrame(draw);
    answering = false;
    const built = nextTask().then(() => draw(document.timeline.currentTime));
    drawn = built.then(nextTask).catch(reportError);
    return 0;
  }

  return {
    // Flet draws a waiting screen that nobody sees. So Flutter gets one frame once Python has `answered`, which
    // readies it while the app's own screen is built, and the next when that is `shown`.
    hold(answered, shown) {
      plainFrame = requestAnimationFrame.bind(window);
      const first = [answered];
      window.requestAnimationFrame = (draw) => {
        const overdue = new Promise((due) => setTimeout(due, LONGEST_HOLD_MS));
        Promise.race([first.pop() ?? shown, overdue]).then(() => plainFrame(draw));
        return 0;
      };
      shown.then(() => { window.requestAnimationFrame = promptFrame; });
    },

    // Python's first packet after a tap is taken for its answer.
    notePacket() {
      if (tapped && !document.hidden) {
        answering = true;
        nextTask().then(() => { answering = false; });
      }
      tapped = false;
    },

    // Keeps the order of what it is given.
    afterAnswer: (work) => drawn.then(work),
  };
})();
