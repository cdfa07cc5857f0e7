// Downloads a file of this version, for as long as its bytes keep coming.

/** A download that brings nothing for this long has stalled. */
const STALL_MS = 8000;

/**
 * @param {string} name
 * @param {(bytes: number) => void} [tell] Hears how many have arrived.
 */
export async function fetchBeside(name, tell) {
  const controller = new AbortController();
  const startWatchdog = () => setTimeout(() => controller.abort(), STALL_MS);
  let watchdog = startWatchdog();
  try {
    const response = await fetch(new URL(name, import.meta.url), { signal: controller.signal });
    if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
    const reader = response.body.getReader();
    const parts = [];
    for (let bytes = 0; ; ) {
      clearTimeout(watchdog);
      watchdog = startWatchdog();
      const { done, value } = await reader.read();
      if (done) return new Blob(parts);
      parts.push(value);
      tell?.((bytes += value.length));
    }
  } finally {
    clearTimeout(watchdog);
  }
}
