import type { JSX } from "preact";

export function Tabs<A extends string>({
  tabs,
  chosen,
  choose,
}: {
  tabs: readonly A[];
  chosen: A;
  choose: (tab: A) => void;
}): JSX.Element {
  return (
    <nav class="tabs" aria-label="Screens">
      {tabs.map((tab) => (
        <button key={tab} type="button" aria-current={tab === chosen ? "page" : undefined} onClick={() => choose(tab)}>
          {tab}
        </button>
      ))}
    </nav>
  );
}
