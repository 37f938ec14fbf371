// Waiting for an answer from the table, or for a part of the app that loads later.

import type { Result } from "@castlog/core";
import { fault } from "@castlog/core";
import { type ReadonlySignal, signal } from "@preact/signals";
import * as E from "fp-ts/lib/Either.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { connected } from "../table/connection.ts";
import { open } from "./dialog.tsx";
import { toast } from "./toasts.tsx";

/** The result of `load`, run again when `keys` change. The old result stays until the new one comes. */
export function useLoaded<A>(load: () => Promise<A>, keys: readonly unknown[]): A | undefined {
  const [loaded, setLoaded] = useState<{ readonly value: A }>();
  useEffect(() => {
    let wanted = true;
    void load().then((value) => wanted && setLoaded({ value }));
    return () => {
      wanted = false;
    };
  }, [...keys]);
  return loaded?.value;
}

/** Stands in for an answer that has not come, or that was a refusal. */
export function Awaiting({ answer }: { answer?: Result<unknown> }): JSX.Element | null {
  if (answer) return E.isLeft(answer) ? <p class="empty error">{answer.left.message}</p> : null;
  return (
    <p class="empty">{connected.value ? "Loading…" : "You are offline. This will show once the table is back."}</p>
  );
}

export interface OnDemand<Module> {
  readonly loaded: ReadonlySignal<Result<Module> | undefined>;
  readonly load: () => Promise<void>;
}

const NOT_LOADED = fault("unreachable", "This part of castlog could not be loaded. Reload the page.");

/** A browser never tries a failed import again, so none is started while the table is out of reach. */
export function onDemand<Module>(load: () => Promise<Module>): OnDemand<Module> {
  const loaded = signal<Result<Module> | undefined>(undefined);
  return {
    loaded,
    async load() {
      if (!loaded.peek() && connected.peek()) loaded.value = await TE.tryCatch(load, () => NOT_LOADED)();
    },
  };
}

export function Loaded<Module>({
  part,
  children,
}: {
  part: OnDemand<Module>;
  children: (module: Module) => JSX.Element;
}): JSX.Element {
  useEffect(() => void part.load(), [connected.value]);
  const module = part.loaded.value;
  return module && E.isRight(module) ? children(module.right) : <Awaiting answer={module} />;
}

/** For a button whose work is in a part that loads later. */
export async function withPart<Module>(part: OnDemand<Module>, use: (module: Module) => unknown): Promise<void> {
  await part.load();
  const module = part.loaded.peek();
  if (module && E.isRight(module)) use(module.right);
  else
    toast({ lines: [module?.left.message ?? "You are offline. Try that again once the table is back."], error: true });
}

export const openFrom = <Module,>(part: OnDemand<Module>, dialog: (module: Module) => JSX.Element): Promise<void> =>
  withPart(part, (module) => open(dialog(module)));

const QUIET_MILLISECONDS = 2500;

/** Loads these once the first screen is up, so that they are there when the network is not. */
export function useLoadingAhead(...parts: readonly OnDemand<unknown>[]): void {
  useEffect(() => {
    const timer = setTimeout(() => Promise.all(parts.map((part) => part.load())), QUIET_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [connected.value]);
}
