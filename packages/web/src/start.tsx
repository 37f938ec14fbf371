import type { JSX } from "preact";
import { render } from "preact";
import { followAddress } from "./address.ts";
import { ignoreDoubleTaps } from "./parts/double-tap.ts";

/** An older browser is left with the page's own words, which say what castlog needs. */
const IS_SUPPORTED = "canParse" in URL && CSS.supports("selector(:has(*))");

export async function start(page: () => JSX.Element | Promise<JSX.Element>): Promise<void> {
  if (!IS_SUPPORTED) return;
  followAddress();
  ignoreDoubleTaps();
  const drawn = await page();
  document.body.replaceChildren();
  render(drawn, document.body);
}
