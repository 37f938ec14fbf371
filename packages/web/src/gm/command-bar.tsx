import { complete, parseOrder, printFault, split, withWhoeverIsUp } from "@castlog/grammar";
import { signal } from "@preact/signals";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { send } from "../table/orders.ts";
import { seat } from "../table/seat.ts";

const MOST = 8;
/** The terminal's commands that give no ruling, and where the page has each. */
const ELSEWHERE = new Map(
  Object.entries({
    state: "The cards below show the table as it stands, and Replay as it stood.",
    log: "The log is beside the cards, with a search.",
    why: 'Click a caster\'s name, and then "Why this HP?" or "Why this MP?".',
    odds: "Click the Effect on its caster's card to see the odds.",
    effects: "The Effects are under Book.",
    bestiary: "The creatures and the encounters are under Bestiary.",
    sheet: 'Click a caster\'s name, and then "Sheet".',
    settings: "The settings are under Settings.",
    invite: "Invite players under Seats.",
    import: "Import under Book, or drop the file on this page.",
    export: "Export under Replay.",
  }),
);
const history: string[] = [];
/** What is typed outlasts a look at another tab. */
const draft = signal("");

/** The command line's own words, read by the same parser. */
export function CommandBar(): JSX.Element {
  const view = seat();
  const typed = draft.value;
  const [error, setError] = useState<string>();
  const [marked, setMarked] = useState(0);
  const back = useRef(0);
  const input = useRef<HTMLInputElement>(null);
  const { partial, choices: all, syntax } = complete(view, typed);
  const choices = typed.trim() && back.current === 0 ? all.slice(0, MOST) : [];

  function type(text: string, fromHistory = 0): void {
    back.current = fromHistory;
    draft.value = text;
    setMarked(0);
    setError(undefined);
  }
  const take = (choice: string): void => type(`${typed.slice(0, typed.length - partial.length)}${choice} `);

  async function run(line: string): Promise<void> {
    const order = parseOrder(view, withWhoeverIsUp(view, split(line)));
    if (E.isLeft(order)) return setError(ELSEWHERE.get(split(line)[0] ?? "") ?? printFault(order.left));
    history.push(line);
    type("");
    const refusal = await send(order.right);
    if (!refusal) return;
    if (!input.current?.value) draft.value = line;
    setError(printFault(refusal));
  }

  function pressed(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const choice = choices[marked];
    if (event.key === "Enter" && choice && marked > 0) take(choice);
    else if (event.key === "Enter" && input.current?.value.trim()) void run(input.current.value);
    else if (event.key === "Tab" && !event.shiftKey && choice && (partial || marked)) take(choice);
    else if (event.key === "Escape") type("");
    else if (step && choices.length) setMarked((marked + step + choices.length) % choices.length);
    else if (step) {
      const index = Math.max(0, Math.min(history.length, back.current - step));
      type(history[history.length - index] ?? "", index);
    } else return;
    event.preventDefault();
  }

  const caster = view.state.casters.find(({ learned }) => learned.length);
  const effect = view.state.effects.find(({ id }) => id === caster?.learned[0]?.effect);
  const short =
    caster && effect && [caster.name, effect.name].map((name) => name.toLowerCase().split(" ")[0]).join(" ");
  return (
    <div class="command">
      <input
        ref={input}
        id="command"
        type="text"
        role="combobox"
        aria-label="Command"
        aria-keyshortcuts="/"
        title="Press / to come here"
        aria-expanded={choices.length > 0}
        aria-controls="choices"
        aria-activedescendant={choices.length ? `choice-${marked}` : undefined}
        aria-describedby="command-help"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        placeholder={`Type a ruling, like: ${short ? `${short} ${view.rules.examples.roll.split(" ").at(-1)}` : view.rules.examples.add}`}
        value={typed}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={pressed}
      />
      <div class="under">
        <div id="choices" role="listbox" aria-label="Completions" hidden={choices.length === 0}>
          {choices.map((choice, i) => (
            <button
              key={choice}
              id={`choice-${i}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={i === marked}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => take(choice)}
            >
              {choice}
            </button>
          ))}
        </div>
        <p id="command-help" class={error ? "error" : "muted"} role={error ? "alert" : undefined}>
          {error ??
            (syntax
              ? `${syntax.usage}, as in: ${syntax.example}`
              : choices.length
                ? ""
                : "Tab completes. To correct a ruling, open it in the log.")}
        </p>
      </div>
    </div>
  );
}
