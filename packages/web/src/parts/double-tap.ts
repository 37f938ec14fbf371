const MILLISECONDS = 400;
const PIXELS = 12;

/** An Enter that comes sooner than this after a question was pressed before that could be read. */
export const READING_MILLISECONDS = 500;

/**
 * The second half of a double tap would repeat an order, or land on whatever has taken the place of what was tapped.
 * So it is dropped, as is an Enter that is held down. A button that people press again and again has `data-repeats`.
 */
export function ignoreDoubleTaps(): void {
  let last: { readonly x: number; readonly y: number; readonly timeStamp: number } | undefined;
  let isTouch = false;
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const clicked = (event: MouseEvent): void => {
    const { target, detail, x, y, timeStamp } = event;
    if (detail === 0) return;
    // A mouse counts its own clicks. Not every phone does.
    const isSecond =
      last &&
      (isTouch ? timeStamp - last.timeStamp < MILLISECONDS : detail > 1) &&
      Math.hypot(x - last.x, y - last.y) < PIXELS;
    const mayRepeat = target instanceof Element && target.closest("[data-repeats]");
    if (isSecond && !mayRepeat) drop(event);
    else last = target instanceof Element && target.closest("button") ? event : undefined;
  };
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"), true);
  addEventListener("click", clicked, true);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && drop(event), true);
}
