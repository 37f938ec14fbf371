// A ruling's card, as the log, the preview, the phone, the shared screen and the replay all draw it.

import type { Card, Chip } from "@castlog/core";
import { capital, type Tone } from "@castlog/core";
import { type Entry, plainCard } from "@castlog/protocol";
import { Check, Hourglass, type IconNode, Pencil, Skull, Sparkles, TriangleAlert, X } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { Monogram } from "../casters/monogram.tsx";
import { Icon } from "../parts/icon.tsx";

/** Each outcome has a shape as well as a colour. */
export const SIGNS: Readonly<Record<Tone, IconNode>> = { great: Sparkles, good: Check, bad: X, dire: Skull };

/** The die, the outcome, and what the roll was set against. */
export const Roll = ({ card: { die, verdict, against, tone } }: { card: Card }): JSX.Element => (
  <>
    {die && (
      <span key={die} class={`die ${tone ?? ""}`}>
        {die}
      </span>
    )}
    {verdict && tone && (
      <b class={`verdict ${tone}`}>
        <Icon of={SIGNS[tone]} />
        {verdict}
      </b>
    )}
    {against && <span class="muted">against {against}</span>}
  </>
);

const CHIP_SIGNS: Partial<Record<Chip["kind"], IconNode>> = { alarm: TriangleAlert, awaited: Hourglass };

export function ChipText({ chip: { caster, name, text, kind }, card }: { chip: Chip; card: Card }): JSX.Element {
  const sign = CHIP_SIGNS[kind];
  return (
    <>
      {sign && <Icon of={sign} />}
      {caster === card.actor?.id
        ? capital(text)
        : `${name}${kind === "awaited" || /^\p{Lu}/u.test(text) ? ":" : ""} ${text}`}
    </>
  );
}

interface ChipsProps {
  readonly card: Card;
  /** Draws a chip that can be pressed, in place of the plain one. */
  readonly pressable?: (chip: Chip) => JSX.Element | undefined;
}

export const Chips = ({ card, pressable }: ChipsProps): JSX.Element | null =>
  card.chips.length === 0 ? null : (
    <ul class="tags">
      {card.chips.map((chip) => (
        <li key={chip.caster + chip.text}>
          {pressable?.(chip) ?? (
            <span class={`tag ${chip.kind}`}>
              <ChipText chip={chip} card={card} />
            </span>
          )}
        </li>
      ))}
    </ul>
  );

export const Title = ({ card: { actor, title, weight } }: { card: Card }): JSX.Element => (
  <>
    {actor && weight === "play" && <Monogram of={actor} />}
    <span class="title">{title}</span>
  </>
);

/** A card with nothing to press. `children` go at its foot. */
export const StillCard = ({
  card,
  number,
  children,
}: {
  card: Card;
  number?: number;
  children?: ComponentChildren;
}): JSX.Element => (
  <div class={`ruling ${card.weight}`}>
    <p class="head">
      <Title card={card} />
      {number !== undefined && <span class="number">#{number}</span>}
    </p>
    {(card.die ?? card.verdict) && (
      <p class="roll">
        <Roll card={card} />
      </p>
    )}
    <Chips card={card} />
    {children}
  </div>
);

export const cardIn = ({ card, report }: Entry): Card => card ?? plainCard(report);

/** What has been done to a ruling since it was made, and by whom it was. */
export function Marks({ entry }: { entry: Entry }): JSX.Element | null {
  const { status, report, revisions = [], inserted, secret } = entry;
  const corrections = revisions
    .filter(({ action }) => action === "amend")
    .slice(-3)
    .map(({ reason, formerly: was }) => `Corrected${reason ? `: “${reason}”` : ""}.${was ? ` Was: ${was}.` : ""}`);
  const marks = [
    status === "struck" && "Struck.",
    status === "lapsed" && report.outcomes[0]?.text,
    inserted && "Inserted.",
    secret && "Secret.",
    ...corrections,
  ].filter(Boolean);
  return marks.length === 0 ? null : (
    <p class="marks">
      {revisions.length > 0 && <Icon of={Pencil} />}
      {marks.join(" ")}
    </p>
  );
}

/** For where one ruling is shown large. A screen reader gets its whole sentence. */
export const EntryCard = ({ entry, told }: { entry: Entry; told?: boolean }): JSX.Element => (
  <StillCard card={cardIn(entry)} number={entry.ruling}>
    <Marks entry={entry} />
    {cardIn(entry).title !== entry.text.slice(0, -1) && <p class={told ? "told" : "unseen"}>{entry.text}</p>}
  </StillCard>
);
