import type { ComponentChildren, JSX } from "preact";

export const Notice = ({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element => (
  <main class="notice">
    <p class="brand">castlog</p>
    <h1>{title}</h1>
    {children && <p>{children}</p>}
  </main>
);
