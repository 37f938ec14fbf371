import type { Named, State } from "@castlog/core";
import type { JSX } from "preact";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { hueOfName, monogramOf, partyHues } from "./looks.ts";

const Hues = createContext<Readonly<Record<string, number>>>({});

/** Gives the monograms within it the colours of this table. */
export function Colours({ of: state, children }: { of: State; children: ComponentChildren }): JSX.Element {
  const hues = partyHues(state);
  return <Hues.Provider value={useMemo(() => hues, [Object.keys(hues).join()])}>{children}</Hues.Provider>;
}

export function useHue({ id, name }: Named): { hue: number; isParty: boolean } {
  const own = useContext(Hues)[id];
  return { hue: own ?? hueOfName(name), isParty: own !== undefined };
}

/** Round for the party, and square for anyone else. */
export function Monogram({ of: caster }: { of: Named }): JSX.Element {
  const { hue, isParty } = useHue(caster);
  return (
    <span
      class={isParty ? "monogram" : "monogram other"}
      style={{ "--hue": hue }}
      data-letters={monogramOf(caster.name)}
      aria-hidden="true"
    />
  );
}
