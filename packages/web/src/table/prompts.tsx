// What the table is waiting for: rolls, and words. Each is answered where it stands.

import { byId, type InputKind, inputOf, type Pending, plural } from "@castlog/core";
import {
  type Numbers,
  nameIn,
  type Order,
  printTwists,
  promptOf,
  stillAsking,
  suggestionsFor,
} from "@castlog/protocol";
import { Dices, Hourglass } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Monogram } from "../casters/monogram.tsx";
import { Form, stay, textOf } from "../parts/form.tsx";
import { Icon } from "../parts/icon.tsx";
import { openFrom } from "../parts/loading.tsx";
import { Pad } from "../parts/pad.tsx";
import { DIALOGS } from "./later.ts";
import { act, send } from "./orders.ts";
import { isGm, plays, seat } from "./seat.ts";

interface PromptProps {
  readonly pending: Pending;
  readonly input: InputKind;
}

const answer = ({ id }: Pending, value: string, numbers?: Numbers): Order => ({
  command: { type: "answer", prompt: id, value, ...numbers },
});

const RollAnswer = ({ pending, input }: PromptProps): JSX.Element => (
  <Form class="answer" done={stay} submit={(data) => send(answer(pending, textOf(data, "value")))}>
    <Pad
      name="value"
      label={`${nameIn(seat().state, pending.caster)}'s ${input.label}`}
      entry={input.entry}
      shortcut="="
      aside
      required
    />
    <button type="submit" class="primary">
      Enter
    </button>
    <button type="button" onClick={() => act(answer(pending, "auto"))}>
      <Icon of={Dices} /> App rolls
    </button>
    {isGm() && (
      <button type="button" class="quiet" onClick={() => act(answer(pending, "waive"))}>
        Waive
      </button>
    )}
  </Form>
);

const describe = (props: PromptProps, aimed?: string): void =>
  void openFrom(DIALOGS, ({ DescribeDialog }) => <DescribeDialog {...props} aimed={aimed} />);

const WordsAnswer = ({ pending, input }: PromptProps): JSX.Element => (
  <div class="buttons">
    {suggestionsFor(input, byId(seat().state.effects, pending.effect)).map(({ text, aims, ...numbers }) => (
      <button
        key={text}
        type="button"
        onClick={() => (aims ? describe({ pending, input }, text) : act(answer(pending, text, numbers)))}
      >
        {numbers.mp ? `${text} (+${numbers.mp} MP)` : text + printTwists(numbers, String)}
      </button>
    ))}
    <button type="button" onClick={() => describe({ pending, input })}>
      Describe…
    </button>
    {isGm() && (
      <button type="button" class="quiet" onClick={() => act(answer(pending, "waive"))}>
        Waive
      </button>
    )}
  </div>
);

const isMine = ({ owner, caster }: Pending): boolean => isGm() || (owner === "player" && plays(caster));

function Prompt({ pending, input, note }: PromptProps & { note?: string }): JSX.Element {
  const { rules, state } = seat();
  const name = nameIn(state, pending.caster) ?? "";
  const Answer = input.entry === "words" ? WordsAnswer : RollAnswer;
  const item = useRef<HTMLLIElement>(null);
  // Once this one is answered, the keyboard goes on to the next.
  useLayoutEffect(() => {
    const own = item.current;
    return () => void (own?.querySelector("input:focus") && own.nextElementSibling?.querySelector("input")?.focus());
  }, []);
  return (
    <li ref={item}>
      <p>
        <Monogram of={{ id: pending.caster, name }} />
        <span>
          <b>{pending.owner === "gm" ? `The GM, for ${name}` : name}</b> {input.entry === "words" ? "names" : "rolls"}{" "}
          {promptOf(rules, state, pending)}{" "}
          <small>{[pending.ruling ? `#${pending.ruling}` : "in secret", note].filter(Boolean).join(" · ")}</small>
        </span>
      </p>
      {isMine(pending) && <Answer pending={pending} input={input} />}
    </li>
  );
}

const MOST_ROLLS = 20;

interface PromptsProps {
  readonly only?: (pending: Pending) => boolean;
  readonly noteOn?: (pending: Pending) => string | undefined;
}

/** Rolls come first, oldest first. Of the open descriptions, which hold nothing up, only the newest shows unasked. */
export function Prompts({ only, noteOn }: PromptsProps): JSX.Element | null {
  const { rules, state, requests } = seat();
  const all = stillAsking(state, requests).flatMap((pending) => {
    const input = inputOf(rules, pending.kind);
    return input && (only?.(pending) ?? true) ? { pending, input } : [];
  });
  const [everything, setEverything] = useState(false);
  if (all.length === 0) return null;
  const rolls = all.filter(({ input }) => input.entry !== "words");
  const words = all.filter(({ input }) => input.entry === "words").reverse();
  const few = [...rolls.slice(0, MOST_ROLLS), ...words.slice(0, 1)];
  const counts = [rolls.length && plural(rolls.length, "roll"), words.length && plural(words.length, "description")];
  const own = rolls.filter(({ pending }) => isMine(pending));
  return (
    <section class="waiting" aria-label="Waiting for">
      <header>
        <h2>
          <Icon of={Hourglass} /> Waiting for {counts.filter(Boolean).join(" and ")}
        </h2>
        {own.length > 1 && (
          <button type="button" class="quiet" onClick={() => own.map(({ pending }) => act(answer(pending, "auto")))}>
            App rolls all
          </button>
        )}
        {all.length > few.length && (
          <button type="button" class="quiet" onClick={() => setEverything(!everything)}>
            {everything ? "Show fewer" : `Show ${all.length - few.length} more`}
          </button>
        )}
      </header>
      <ul>
        {(everything ? [...rolls, ...words] : few).map(({ pending, input }) => (
          <Prompt key={pending.id} pending={pending} input={input} note={noteOn?.(pending)} />
        ))}
      </ul>
    </section>
  );
}
