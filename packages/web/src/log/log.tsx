import type { Named } from "@castlog/core";
import { nameIn } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { ArrowUp, Search } from "lucide";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog, open } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { Awaiting } from "../parts/loading.tsx";
import { pure } from "../parts/pure.ts";
import { connected } from "../table/connection.ts";
import { ownRuling } from "../table/orders.ts";
import { loadedLog, seat } from "../table/seat.ts";
import { EntryCard } from "./card.tsx";
import { RulingHistory } from "./history.tsx";
import type { EntryActions } from "./log-entry.tsx";
import { LogEntry } from "./log-entry.tsx";

const READING: EntryActions = {
  open: (entry) =>
    open(
      <Dialog title={`Ruling #${entry.ruling}`}>
        <EntryCard entry={entry} told />
        <RulingHistory entry={entry} />
      </Dialog>,
    ),
};

/** Keeps the pager on this filter while the log is shown, and puts it back to the latest rulings afterwards. */
function useFilter(caster: string, search: string): void {
  const { pager } = seat();
  useEffect(() => {
    if (!caster && !search && pager.isPlain) return;
    pager.setFilter({ caster, search });
    const typing = setTimeout(() => pager.latest(), search ? 200 : 0);
    return () => clearTimeout(typing);
  }, [caster, search]);
  useEffect(
    () => () => {
      if (pager.isPlain) return;
      pager.setFilter({ caster: "", search: "" });
      void pager.latest();
    },
    [],
  );
}

const CasterOptions = pure(({ casters }: { casters: readonly Named[] }) => (
  <>
    <option value="">Everyone</option>
    {casters.map(({ id, name }) => (
      <option key={id} value={id}>
        {name}
      </option>
    ))}
  </>
));

/** The top of the list is out of sight beyond this. */
const SCROLLED = 40;

export function Log({ actions = READING }: { actions?: EntryActions }): JSX.Element {
  const { state, pager } = seat();
  const [chosen, setChosen] = useState("");
  const [search, setSearch] = useState("");
  const caster = nameIn(state, chosen) === undefined ? "" : chosen;
  useFilter(caster, search.trim());
  const { entries, next, past, loading, refusal } = loadedLog.value;
  const more = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(([seen]) => seen?.isIntersecting && pager.earlier());
    if (more.current) observer.observe(more.current);
    return () => observer.disconnect();
  }, [next, loading]);
  const box = useRef<HTMLDivElement>(null);
  const newest = entries[0]?.ruling;
  /** While the log is scrolled back: the newest ruling that was in sight. */
  const [read, setRead] = useState<number>();
  const toTop = (): void => void (read !== undefined && box.current?.scrollTo(0, 0));
  useEffect(() => void (newest === ownRuling.value && toTop()), [newest, ownRuling.value]);
  const isWaiting = loading && (entries.length === 0 || !connected.value);
  return (
    <section class="log" aria-label="Log">
      <header class={caster || search ? "used" : ""}>
        <label class="search">
          <Icon of={Search} />
          <input
            type="search"
            aria-label="Search the log"
            placeholder="Search the log, or #14"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </label>
        <select
          aria-label="Only rulings about"
          value={caster}
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          <CasterOptions casters={[...state.casters, ...state.masked].map(({ id, name }) => ({ id, name }))} />
        </select>
      </header>
      {!past && read !== undefined && read !== newest && (
        <button type="button" class="quiet" onClick={toTop}>
          <Icon of={ArrowUp} /> New rulings
        </button>
      )}
      <div
        class="scroll"
        ref={box}
        onScroll={(event) => setRead(event.currentTarget.scrollTop < SCROLLED ? undefined : (read ?? newest))}
      >
        {past && !search.startsWith("#") && (
          <button type="button" class="quiet" onClick={() => pager.latest()}>
            Back to the latest
          </button>
        )}
        {(isWaiting || refusal) && <Awaiting answer={refusal && E.left(refusal)} />}
        <ol>
          {entries.map((entry) => (
            <LogEntry key={entry.ruling} entry={entry} actions={actions} />
          ))}
        </ol>
        {!loading && !refusal && entries.length === 0 && (
          <p class="empty">
            {caster || search
              ? "No ruling matches. Try fewer words, or everyone."
              : "Every ruling will be told here, with its dice."}
          </p>
        )}
        {next !== undefined && (
          <button ref={more} type="button" class="quiet" onClick={() => pager.earlier()}>
            Earlier rulings
          </button>
        )}
      </div>
    </section>
  );
}
