// Unpacks what `xz --format=lzma` has packed, which is a fifth smaller than gzip makes it.
//
// A range decoder reads bits by adaptive probabilities. They spell out literal bytes and matches,
// which copy earlier output from a new distance or from one of the last four.

const HEADER_BYTES = 13;
const PROBABILITY_BITS = 11;
const CERTAIN = 1 << PROBABILITY_BITS;
const ADAPTION_BITS = 5;
const LEAST_RANGE = 2 ** 24;
/** A state sums up the last few packets. In those below this one, the last was a literal. */
const AFTER_MATCH = 7;
const STATES = 12;
const SHORTEST_MATCH = 2;
/** From this slot on, only the last four bits of a distance have probabilities. */
const FIRST_FAR_SLOT = 14;

/** @param {number} count */
const probabilities = (count) => new Uint16Array(count).fill(CERTAIN / 2);

class RangeDecoder {
  /** @param {Uint8Array} input */
  constructor(input) {
    this.input = input;
    this.at = HEADER_BYTES + 5;
    this.range = 2 ** 32 - 1;
    this.code = new DataView(input.buffer, input.byteOffset).getUint32(HEADER_BYTES + 1);
  }

  refill() {
    if (this.range >= LEAST_RANGE) return;
    if (this.at >= this.input.length) throw new Error("the file is cut off");
    this.range *= 256;
    this.code = this.code * 256 + this.input[this.at++];
  }

  /**
   * @param {Uint16Array} model
   * @param {number} index
   */
  bit(model, index) {
    this.refill();
    const chance = model[index];
    const bound = (this.range >>> PROBABILITY_BITS) * chance;
    if (this.code < bound) {
      this.range = bound;
      model[index] = chance + ((CERTAIN - chance) >> ADAPTION_BITS);
      return 0;
    }
    this.range -= bound;
    this.code -= bound;
    model[index] = chance - (chance >> ADAPTION_BITS);
    return 1;
  }

  /** @param {number} bits Each as likely 0 as 1. */
  plain(bits) {
    let value = 0;
    for (; bits > 0; bits -= 1) {
      this.refill();
      this.range >>>= 1;
      const bit = Number(this.code >= this.range);
      this.code -= bit * this.range;
      value = 2 * value + bit;
    }
    return value;
  }

  /**
   * A number, highest bit first, each by the bits before it.
   * @param {Uint16Array} model
   * @param {number} start
   * @param {number} bits
   */
  tree(model, start, bits) {
    let node = 1;
    while (node >> bits === 0) node = 2 * node + this.bit(model, start + node);
    return node - (1 << bits);
  }

  /**
   * The same, lowest bit first.
   * @param {Uint16Array} model
   * @param {number} start
   * @param {number} bits
   */
  reversedTree(model, start, bits) {
    const tree = this.tree(model, start, bits);
    let value = 0;
    for (let bit = 0; bit < bits; bit += 1) value = 2 * value + ((tree >> bit) & 1);
    return value;
  }

  /**
   * A literal after a match is read by the byte that would have gone on, while the two agree.
   * @param {Uint16Array} model
   * @param {number} start
   * @param {number} expected
   */
  literalUnlike(model, start, expected) {
    let node = 1;
    for (let shift = 7, agrees = true; shift >= 0; shift -= 1) {
      const guess = (expected >> shift) & 1;
      const bit = this.bit(model, start + node + (agrees ? (1 + guess) << 8 : 0));
      if (bit !== guess) agrees = false;
      node = 2 * node + bit;
    }
    return node & 0xff;
  }
}

/** @param {RangeDecoder} decoder */
function lengthReader(decoder) {
  const [choice, short, middle, long] = [2, 128, 128, 256].map(probabilities);
  /** @param {number} phase */
  return (phase) => {
    if (!decoder.bit(choice, 0)) return decoder.tree(short, 8 * phase, 3);
    if (!decoder.bit(choice, 1)) return 8 + decoder.tree(middle, 8 * phase, 3);
    return 16 + decoder.tree(long, 0, 8);
  };
}

/** @param {RangeDecoder} decoder */
function distanceReader(decoder) {
  const [slots, near, alignment] = [256, 128, 16].map(probabilities);
  /** @param {number} length */
  return (length) => {
    const slot = decoder.tree(slots, 64 * Math.min(length, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = ((2 | (slot & 1)) << bits) >>> 0;
    if (slot < FIRST_FAR_SLOT) return base + decoder.reversedTree(near, base - slot, bits);
    return base + 16 * decoder.plain(bits - 4) + decoder.reversedTree(alignment, 0, 4);
  };
}

/**
 * @param {Uint8Array} packed
 * @param {number} size That of the result, which xz leaves out of the header.
 */
export function unpack(packed, size) {
  const contextBits = packed[0] % 9;
  const placeBits = Math.floor(packed[0] / 9) % 5;
  const phaseBits = Math.floor(packed[0] / 45);
  const decoder = new RangeDecoder(packed);
  const literals = probabilities(0x300 << (contextBits + placeBits));
  const [isMatch, isLong] = [16 * STATES, 16 * STATES].map(probabilities);
  const [isRepeat, ...isOlder] = [STATES, STATES, STATES, STATES].map(probabilities);
  const [newLength, repeatLength] = [decoder, decoder].map(lengthReader);
  const newDistance = distanceReader(decoder);
  /** Each less one, the latest first. */
  const distances = [0, 0, 0, 0];
  const output = new Uint8Array(size);

  for (let at = 0, state = 0; at < size; ) {
    const phase = at & ((1 << phaseBits) - 1);
    const isAfterMatch = state >= AFTER_MATCH;
    if (!decoder.bit(isMatch, 16 * state + phase)) {
      const context = at === 0 ? 0 : output[at - 1] >> (8 - contextBits);
      const start = 0x300 * (((at & ((1 << placeBits) - 1)) << contextBits) + context);
      output[at] = isAfterMatch
        ? decoder.literalUnlike(literals, start, output[at - distances[0] - 1])
        : decoder.tree(literals, start, 8);
      at += 1;
      state = state < 10 ? Math.max(0, state - 3) : state - 6;
      continue;
    }

    let length = 1;
    if (decoder.bit(isRepeat, state)) {
      let age = 0;
      while (age < isOlder.length && decoder.bit(isOlder[age], state)) age += 1;
      distances.unshift(...distances.splice(age, 1));
      if (age > 0 || decoder.bit(isLong, 16 * state + phase)) {
        length = SHORTEST_MATCH + repeatLength(phase);
      }
      state = isAfterMatch ? 11 : length > 1 ? 8 : 9;
    } else {
      const extra = newLength(phase);
      distances.pop();
      distances.unshift(newDistance(extra));
      length = SHORTEST_MATCH + extra;
      state = isAfterMatch ? 10 : 7;
    }
    const back = distances[0] + 1;
    if (back > at || at + length > size) throw new Error("the file is damaged");
    for (const end = at + length; at < end; at += 1) output[at] = output[at - back];
  }
  return output;
}
