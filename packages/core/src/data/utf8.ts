// Every runtime has this, but core is compiled without the types of any.
declare const TextEncoder: new () => {
  encode(text: string): Uint8Array;
  encodeInto(text: string, into: Uint8Array): { written: number };
};

const encoder = new TextEncoder();
const buffer = new Uint8Array(2 ** 14);

/**
 * Lends the text's bytes to `use`, which must not keep them. One buffer serves every short text, since making a new one
 * for each of the app's dice costs more than hashing it.
 */
export function withUtf8<A>(text: string, use: (bytes: Uint8Array) => A): A {
  if (buffer.length < text.length * 3) return use(encoder.encode(text));
  return use(buffer.subarray(0, encoder.encodeInto(text, buffer).written));
}
