import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Keeps the input within an element on the table's value, as after an undo or another screen's change. If something
 * else has been typed there, that stays.
 */
export function useFollowing<Box extends HTMLElement>(value: string | boolean): RefObject<Box | null> {
  const box = useRef<Box>(null);
  const former = useRef(value);
  useLayoutEffect(() => {
    const input = box.current?.querySelector<HTMLInputElement>("input, select, textarea");
    if (input && value !== former.current) {
      if (typeof value === "boolean") input.checked = value;
      else if (input.value === former.current) input.value = value;
    }
    former.current = value;
  }, [value]);
  return box;
}
