import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

/** Its contents are made once it has opened, after the rest of its form. They stay in the form when it is shut again. */
export function Folded({
  summary,
  open = false,
  children,
}: {
  summary: string;
  open?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [wasOpened, setOpened] = useState(false);
  return (
    <details open={open} onToggle={() => setOpened(true)}>
      <summary>{summary}</summary>
      {wasOpened && <div class="stack">{children}</div>}
    </details>
  );
}
