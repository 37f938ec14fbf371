import type { IconNode } from "lucide";
import type { JSX } from "preact";
import { go, place } from "../address.ts";
import { Icon } from "./icon.tsx";

/** The first is the one that an address with no `view` shows. */
export type Screens = readonly { readonly name: string; readonly icon: IconNode }[];

export const screenShown = <S extends Screens>(screens: S): S[number]["name"] =>
  (screens.find(({ name }) => name.toLowerCase() === place.value.view) ?? screens[0])?.name ?? "";

export const Tabs = ({ screens }: { screens: Screens }): JSX.Element => (
  <nav class="tabs" aria-label="Screens">
    {screens.map(({ name, icon }, i) => (
      <button
        key={name}
        type="button"
        title={name}
        aria-current={name === screenShown(screens) ? "page" : undefined}
        onClick={() => go({ view: i === 0 ? undefined : name.toLowerCase() })}
      >
        <Icon of={icon} />
        <span>{name}</span>
      </button>
    ))}
  </nav>
);
