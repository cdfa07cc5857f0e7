// Functions that run in the page, in any browser, to follow the game.

export function listGadgets() {
  return [...document.querySelectorAll("#gadgets button")].map((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return { label: button.textContent, x: x + width / 2, y: y + height / 2, width, height };
  });
}

/** Runs first, and keeps what the live region says, the game hears, and the speaker plays. */
export function eavesdrop() {
  const sentences = [];
  new MutationObserver((changes) => {
    const spoken = changes.filter((change) => change.target.id === "announcements");
    sentences.push(
      ...spoken.flatMap(({ addedNodes }) => [...addedNodes].map((p) => p.textContent)),
    );
  }).observe(document, { childList: true, subtree: true });

  const events = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (bytes, { page, ...imports }) => {
    const read = (address, length) =>
      new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, address, Math.min(length, 999)));
    let [service, isEvent] = [undefined, false];
    const tapped = {
      ...page,
      push_argument(address, length) {
        service ??= read(address, length);
        page.push_argument(address, length);
      },
      invoke() {
        const answers = page.invoke();
        [service, isEvent] = [undefined, service === "nextEvent" && answers > 0];
        if (isEvent) events.push([]);
        return answers;
      },
      copy_answer(index, address) {
        page.copy_answer(index, address);
        if (isEvent) events.at(-1).push(read(address, page.answer_length(index)));
      },
    };
    return instantiate(bytes, { ...imports, page: tapped });
  };

  let peak = 0;
  let analyser;
  const samples = new Float32Array(8192);
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (destination) {
    if (analyser?.context !== this.context) {
      analyser = new AnalyserNode(this.context, { fftSize: samples.length });
    }
    if (destination === this.context.destination) connect.call(this, analyser);
    return connect.call(this, destination);
  };
  setInterval(() => {
    if (analyser?.context.state !== "running") return;
    analyser.getFloatTimeDomainData(samples);
    peak = samples.reduce((loudest, sample) => Math.max(loudest, Math.abs(sample)), peak);
  }, 100);

  const takePeak = () => {
    const taken = peak;
    peak = 0;
    return taken;
  };
  window.overheard = { sentences, events, takePeak, soundContext: () => analyser?.context };
}
