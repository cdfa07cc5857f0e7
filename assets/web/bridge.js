// Lets the game call functions by name, with lists of byte strings for arguments and answers.
// src/platform/web/bridge.rs is the other side.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {string | number | boolean | Bytes} Field */
/** @typedef {(...fields: Bytes[]) => Field[] | void} Service */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {Bytes} bytes */
export const text = (bytes) => decoder.decode(bytes);

/**
 * Makes a service of a function that takes text.
 * @param {(...fields: string[]) => Field[] | void} service
 * @returns {Service}
 */
export function takingText(service) {
  return (...fields) => service(...fields.map(text));
}

/**
 * The imports through which the game reaches `services`.
 * @param {Record<string, Service>} services
 */
export function bridgeTo(services) {
  /** @type {Bytes[]} */
  const pending = [];
  /** @type {Bytes[]} */
  let answers = [];
  /** @param {Field} field */
  const encode = (field) => (field instanceof Uint8Array ? field : encoder.encode(String(field)));
  return {
    /**
     * @param {number} address
     * @param {number} length
     */
    push_argument(address, length) {
      pending.push(new Uint8Array(wasm_memory.buffer, address, length).slice());
    },
    invoke() {
      const [name, ...fields] = pending.splice(0);
      answers = (services[text(name)](...fields) ?? []).map(encode);
      return answers.length;
    },
    /** @param {number} index */
    answer_length: (index) => answers[index].length,
    /**
     * @param {number} index
     * @param {number} address
     */
    copy_answer(index, address) {
      new Uint8Array(wasm_memory.buffer).set(answers[index], address);
    },
  };
}
