import type { Result } from "@castlog/core";
import { type CasterId, fault } from "@castlog/core";
import { complete } from "@castlog/grammar";
import type { Order } from "@castlog/protocol";
import { signal } from "@preact/signals";
import * as E from "fp-ts/lib/Either.js";
import { Dices, EyeOff, MessageSquare, Terminal } from "lucide";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { open } from "../../parts/dialog.tsx";
import { READING_MILLISECONDS } from "../../parts/double-tap.ts";
import { Icon, IconButton, Key } from "../../parts/icon.tsx";
import { LineDialog } from "../../table/line-dialog.tsx";
import { complain, placing, send } from "../../table/orders.ts";
import type { Refused, Way } from "../../table/refusals.ts";
import { remedyFor } from "../../table/refusals.ts";
import { loadedLog, seat } from "../../table/seat.ts";
import { MessagesDialog } from "./telling.tsx";
import { exampleLine, isAtNobody, readLine, withTurnOf, wordsForLine } from "./typed-line.ts";
import { Understood } from "./understood.tsx";

const MOST_CHOICES = 8;

const NO_TARGET = fault("invalid", 'Its dice would reach nobody. Add "on" and a name.');

const history: string[] = [];
/** What is typed outlasts a look at another screen. */
const draft = signal("");
/** Who was up when the line was begun. It stays theirs, though a player may end that turn meanwhile. */
let upAtStart: CasterId | undefined;

/** The command line's own words, read by the same parser. */
function Line(): JSX.Element {
  const typed = draft.value;
  const view = typed ? withTurnOf(seat(), upAtStart) : seat();
  const [refused, setRefused] = useState<{ readonly refusal: Refused; readonly at: number; readonly way?: Way }>();
  const [marked, setMarked] = useState(0);
  const back = useRef(0);
  const input = useRef<HTMLInputElement>(null);
  const { partial = "", choices: all = [], syntax } = typed.trim() ? complete(view, typed) : {};
  const choices = back.current === 0 && !refused ? all.slice(0, MOST_CHOICES) : [];
  const read = typed.trim() ? readLine(view, typed, loadedLog.peek().entries) : undefined;
  const way = refused && (refused.way ?? remedyFor(refused.refusal, true));

  function type(text: string, fromHistory = 0): void {
    if (text && text[0] !== draft.value[0]) upAtStart = seat().state.fight?.turn;
    back.current = fromHistory;
    draft.value = text;
    setMarked(0);
    setRefused(undefined);
  }
  const take = (choice: string): void => type(`${typed.slice(0, typed.length - partial.length)}${choice} `);

  /** The bar is free at once for the next line. A refused one comes back, unless another has been begun. */
  async function run(line: string, order: Result<Order>): Promise<void> {
    if (E.isLeft(order)) return setRefused({ refusal: order.left, at: Date.now() });
    if (history.at(-1) !== line) history.push(line);
    type("");
    const refusal = await send(order.right);
    if (refusal && draft.value) complain(refusal);
    else if (refusal) {
      draft.value = line;
      setRefused({ refusal, at: Date.now() });
    }
  }

  function enter(): void {
    const line = input.current?.value ?? "";
    if (way && Date.now() - refused.at > READING_MILLISECONDS) void run(line, E.right(way.order));
    if (way || !line.trim()) return;
    const order = readLine(withTurnOf(seat(), upAtStart), line, loadedLog.peek().entries);
    if (E.isRight(order) && isAtNobody(view, order.right))
      setRefused({ refusal: NO_TARGET, at: Date.now(), way: { label: "Cast at nobody", order: order.right } });
    else void run(line, order);
  }

  function pressed(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const choice = choices[marked];
    if (event.key === "Enter" && choice && marked > 0) take(choice);
    else if (event.key === "Enter") enter();
    else if (event.key === "Tab" && !event.shiftKey && choice && (partial || marked)) take(choice);
    else if (event.key === "Escape" && typed) type("");
    else if (step && choices.length) setMarked((marked + step + choices.length) % choices.length);
    else if (step) {
      const index = Math.max(0, Math.min(history.length, back.current - step));
      type(history[history.length - index] ?? "", index);
    } else return;
    event.preventDefault();
  }

  // A line that has only been begun gets its command's form. A longer one is told what is wrong with it.
  const hint =
    syntax && typed.trim().split(" ").length < 3
      ? `${syntax.usage}, as in: ${syntax.example}`
      : choices.length
        ? "Tab completes."
        : read && E.isLeft(read) && wordsForLine(read.left);
  return (
    <>
      <div class="line">
        <Icon of={Terminal} />
        <input
          ref={input}
          id="command"
          type="text"
          role="combobox"
          aria-label="Command"
          aria-keyshortcuts="/"
          aria-expanded={choices.length > 0}
          aria-controls="choices"
          aria-activedescendant={choices.length ? `choice-${marked}` : undefined}
          aria-describedby="command-help"
          autocomplete="off"
          autocapitalize="off"
          enterKeyHint="send"
          spellcheck={false}
          placeholder={`Type a ruling, like: ${exampleLine(view)}`}
          value={typed}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={pressed}
        />
        {!typed && <Key of="/" />}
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
      </div>
      <div id="command-help" class="understood">
        {refused ? (
          <span class="error" role="alert">
            {wordsForLine(refused.refusal)}
          </span>
        ) : read && E.isRight(read) ? (
          <Understood order={read.right} />
        ) : (
          hint && <span class="muted">{hint}</span>
        )}
        {way && (
          <button type="button" class="primary danger" onClick={() => run(typed, E.right(way.order))}>
            {way.label} <Key of="Enter" />
          </button>
        )}
      </div>
    </>
  );
}

function toggleSecret(): void {
  const { before, secret } = placing.value;
  placing.value = { before, secret: secret ? undefined : true };
}

export const CommandBar = (): JSX.Element => (
  <section class="command" aria-label="Command bar">
    <Line />
    <div class="buttons">
      <IconButton icon={Dices} label="Roll dice" onClick={() => open(<LineDialog type="dice" />)} />
      <IconButton icon={MessageSquare} label="Say or whisper" onClick={() => open(<MessagesDialog />)} />
      <IconButton
        icon={EyeOff}
        label="Next in secret"
        aria-pressed={placing.value.secret ?? false}
        onClick={toggleSecret}
      />
    </div>
  </section>
);
