import { useEffect, useState } from "preact/hooks";

/** The result of `load`, run again when `keys` change. The old result stays until the new one comes. */
export function useLoaded<A>(load: () => Promise<A>, keys: readonly unknown[]): A | undefined {
  const [loaded, setLoaded] = useState<{ readonly value: A }>();
  useEffect(() => {
    let wanted = true;
    void load().then((value) => wanted && setLoaded({ value }));
    return () => {
      wanted = false;
    };
  }, [...keys]);
  return loaded?.value;
}
