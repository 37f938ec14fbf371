/** Remembers a pure function's results, for the few texts that come up again and again. */
export function memo<A>(compute: (text: string) => A): (text: string) => A {
  const known = new Map<string, A>();
  return (text) => {
    const old = known.get(text);
    if (old !== undefined) return old;
    if (known.size >= 10_000) known.clear();
    const made = compute(text);
    known.set(text, made);
    return made;
  };
}
