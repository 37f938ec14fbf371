// One ruling in the log. Its title opens it, its die shows the arithmetic, and for the GM a share of damage can be halved.

import type { Chip } from "@castlog/core";
import type { Entry } from "@castlog/protocol";
import { ChevronDown } from "lucide";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon } from "../parts/icon.tsx";
import { pure } from "../parts/pure.ts";
import { Chips, ChipText, cardIn, Marks, Roll, Title } from "./card.tsx";

export interface EntryActions {
  readonly open: (entry: Entry) => void;
  readonly halve?: (entry: Entry, chip: Chip) => void;
}

export const LogEntry = pure(({ entry, actions }: { entry: Entry; actions: EntryActions }) => {
  const card = cardIn(entry);
  const [isTold, setTold] = useState(false);
  const [pressed, setPressed] = useState<string>();
  const share = card.chips.find(({ caster, halvable }) => halvable && caster === pressed);
  const pressable = (chip: Chip): JSX.Element | undefined =>
    actions.halve &&
    chip.halvable && (
      <button
        type="button"
        class={`tag ${chip.kind}`}
        aria-expanded={chip === share}
        onClick={() => setPressed(chip === share ? undefined : chip.caster)}
      >
        <ChipText chip={chip} card={card} />
      </button>
    );
  const head = useRef<HTMLButtonElement>(null);
  const halve = (chip: Chip): void => {
    setPressed(undefined);
    head.current?.focus();
    actions.halve?.(entry, chip);
  };
  return (
    <li>
      <div class={`ruling ${card.weight} ${entry.status}`}>
        <button ref={head} type="button" class="head" onClick={() => actions.open(entry)}>
          <span class="spoken">
            #{entry.ruling} {entry.text}
          </span>
          <span class="shown" aria-hidden="true">
            <Title card={card} />
            <span class="number">#{entry.ruling}</span>
          </span>
        </button>
        {(card.die ?? card.verdict) && (
          <button
            type="button"
            class="roll"
            aria-expanded={isTold}
            title="Show the arithmetic"
            onClick={() => setTold(!isTold)}
          >
            <Roll card={card} />
            <Icon of={ChevronDown} />
          </button>
        )}
        {isTold && <p class="told">{entry.text}</p>}
        <Chips card={card} pressable={pressable} />
        {share && (
          <p class="buttons">
            <button type="button" class="primary" onClick={() => halve(share)}>
              Halve {share.name}'s share
            </button>
            <button type="button" onClick={() => actions.open(entry)}>
              Another amount…
            </button>
          </p>
        )}
        <Marks entry={entry} />
      </div>
      {card.divider && <p class="divider">{card.divider}</p>}
    </li>
  );
});
