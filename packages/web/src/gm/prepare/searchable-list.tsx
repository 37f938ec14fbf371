// A searchable list of things that the GM has prepared.

import type { Named } from "@castlog/core";
import { comparable, comparableName } from "@castlog/core";
import { Search } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../parts/icon.tsx";

interface SearchableListProps<A> {
  readonly title: string;
  /** What one of them is called. */
  readonly noun: string;
  readonly items: readonly A[];
  readonly draw: (item: A) => JSX.Element;
  /** What to do while there are none. */
  readonly empty: string;
  /** Its buttons. */
  readonly children: ComponentChildren;
}

const MOST = 120;
const WORTH_A_SEARCH = 6;

export function SearchableList<A extends Named>({
  title,
  noun,
  items,
  draw,
  empty,
  children,
}: SearchableListProps<A>): JSX.Element {
  const [search, setSearch] = useState("");
  const found = items.filter(({ name }) => comparableName(name).includes(comparable(search)));
  return (
    <section class="stack">
      <div class="toolbar">
        <h2>{title}</h2>
        {(search || items.length > WORTH_A_SEARCH) && (
          <label class="search">
            <Icon of={Search} />
            <input
              type="search"
              aria-label={`Find ${noun}`}
              placeholder={`Find ${noun}`}
              value={search}
              onInput={(event) => setSearch(event.currentTarget.value)}
            />
          </label>
        )}
        {children}
      </div>
      <ul class="tiles">
        {found.slice(0, MOST).map((item) => (
          <li key={item.id}>{draw(item)}</li>
        ))}
      </ul>
      {found.length > MOST && <p class="muted">And {found.length - MOST} more. Search to find them.</p>}
      {found.length === 0 && (
        <p class="empty">{items.length ? `None has “${search}” in its name. Try a shorter word.` : empty}</p>
      )}
    </section>
  );
}
