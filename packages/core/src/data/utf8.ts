// Every runtime has this, but core is compiled without the types of any.
declare const TextEncoder: new () => { encodeInto(text: string, into: Uint8Array): { written: number } };

const encoder = new TextEncoder();
let room = new Uint8Array(0);

/** The text's bytes, good until the next call. A buffer of their own would cost more than hashing them. */
export function utf8(text: string): Uint8Array {
  if (room.length < text.length * 3) room = new Uint8Array(text.length * 3);
  return room.subarray(0, encoder.encodeInto(text, room).written);
}
