// The wasm is inlined as base64 of LZMA, which is an eighth smaller than gzip. Browsers have no
// LZMA, and the published decoders would cost more bytes than it saves, so this one is ours.
// It reads only what our own build wrote.

const HEADER_LENGTH = 13;
const STATES = 12;
/** States below this one follow a literal. */
const AFTER_MATCH = 7;

/** Reads bits, each with the probability that earlier bits in the same context suggest. */
class RangeDecoder {
  // Unsigned, but held as signed integers: as floats they decode several times slower.
  private range = -1;
  private code = 0;
  private position = HEADER_LENGTH;

  constructor(private readonly input: Uint8Array) {
    for (let count = 0; count < 5; count++) this.code = (this.code << 8) | input[this.position++];
  }

  bit(model: Uint16Array, context: number): number {
    const odds = model[context];
    const split = Math.imul(this.range >>> 11, odds);
    const bit = this.code >>> 0 < split >>> 0 ? 0 : 1;
    model[context] = bit ? odds - (odds >> 5) : odds + ((2048 - odds) >> 5);
    this.narrow(-bit & split, bit ? (this.range - split) | 0 : split);
    return bit;
  }

  /** A number of `count` bits, highest first unless `reversed`. */
  tree(model: Uint16Array, base: number, count: number, reversed = false): number {
    let [node, mirror] = [1, 0];
    for (let place = 0; place < count; place++) {
      node = 2 * node + this.bit(model, base + node);
      mirror |= (node & 1) << place;
    }
    return reversed ? mirror : node - (1 << count);
  }

  /** A number whose bits are all at even odds. */
  plain(count: number): number {
    let value = 0;
    while (count--) {
      const half = this.range >>> 1;
      const bit = this.code >>> 0 < half ? 0 : 1;
      this.narrow(-bit & half, half | 0);
      value = 2 * value + bit;
    }
    return value;
  }

  private narrow(from: number, range: number): void {
    this.code = (this.code - from) | 0;
    this.range = range;
    if (range >>> 24) return;
    this.range <<= 8;
    this.code = (this.code << 8) | this.input[this.position++];
  }
}

const newModel = (): Uint16Array => new Uint16Array(0x300 << 4).fill(1024);

/** Decodes an `.lzma` stream that states its length, with at most four bits of literal context. */
export function decompress(input: Uint8Array): Uint8Array<ArrayBuffer> {
  const output = new Uint8Array(new DataView(input.buffer).getUint32(5, true));
  const contextBits = input[0] % 9;
  const phaseMask = (1 << Math.floor(input[0] / 45)) - 1;
  const decoder = new RangeDecoder(input);
  const [choices, literals, newLengths, oldLengths, distances] = [0, 1, 2, 3, 4].map(newModel);
  const recent = [0, 0, 0, 0];
  let state = 0;
  let end = 0;

  const choice = (question: number, phase = 0): number =>
    decoder.bit(choices, (question * STATES + state) * 16 + phase);

  const literal = (): number => {
    const base = 0x300 * (output[end - 1] >> (8 - contextBits));
    const expected = output[end - recent[0] - 1];
    let agrees = state >= AFTER_MATCH;
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const guess = (expected >> place) & 1;
      const bit = decoder.bit(literals, base + node + (agrees ? (1 + guess) << 8 : 0));
      agrees &&= bit === guess;
      node = 2 * node + bit;
    }
    return node;
  };

  const length = (model: Uint16Array, phase: number): number => {
    if (!decoder.bit(model, 0)) return 2 + decoder.tree(model, 256 + 8 * phase, 3);
    if (!decoder.bit(model, 1)) return 10 + decoder.tree(model, 512 + 8 * phase, 3);
    return 18 + decoder.tree(model, 768, 8);
  };

  const distance = (count: number): number => {
    const slot = decoder.tree(distances, 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const least = (2 | (slot & 1)) << bits;
    if (slot < 14) return least + decoder.tree(distances, 256 + least, bits, true);
    return least + 16 * decoder.plain(bits - 4) + decoder.tree(distances, 512, 4, true);
  };

  while (end < output.length) {
    const phase = end & phaseMask;
    const afterLiteral = state < AFTER_MATCH;
    let count = 0;
    if (!choice(0, phase)) {
      const byte = literal();
      output[end++] = byte;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
    } else if (!choice(1)) {
      count = length(newLengths, phase);
      recent.unshift(distance(count));
      recent.pop();
      state = afterLiteral ? 7 : 10;
    } else {
      const age = choice(2) && 1 + (choice(3) && 1 + choice(4));
      const single = !age && !choice(5, phase);
      if (age) recent.unshift(...recent.splice(age, 1));
      count = single ? 1 : length(oldLengths, phase);
      state = afterLiteral ? (single ? 9 : 8) : 11;
    }
    for (; count > 0; count--, end++) output[end] = output[end - recent[0] - 1];
  }
  return output;
}
