// Wasm code compresses a fifteenth better with its opcodes, local indices, branch depths and
// memory offsets apart. The build deals the bytes out and the page gathers them, by this one rule.
// It is JavaScript so that both can import it. A misread instruction costs bytes, and no more.

export const STREAMS = 4;
const [OPCODES, LOCALS, DEPTHS, OFFSETS] = [0, 1, 2, 3];

/** The stream of each operand of each opcode that has any. */
const operands = Array.from({ length: 256 }, (_, opcode) => {
  if (opcode >= 0x28 && opcode <= 0x3e) return [OPCODES, OFFSETS];
  if (opcode >= 0x20 && opcode <= 0x22) return [LOCALS];
  if (opcode === 0x0c || opcode === 0x0d) return [DEPTHS];
  return [2, 3, 4, 0x10, 0x23, 0x24, 0x41, 0x42, 0xfc, 0xfd].includes(opcode) ? [OPCODES] : [];
});

/**
 * Goes through the code section, and names the stream of each byte.
 * @param {number} from
 * @param {number} to
 * @param {(index: number, stream: number) => number} transfer moves the byte, and returns it
 */
export function walkCode(from, to, transfer) {
  for (let index = from; index < to; ) {
    for (const stream of operands[transfer(index++, OPCODES)]) {
      // A number goes on while its bytes have the top bit.
      while (index < to && transfer(index++, stream) > 127);
    }
  }
}
