// Loads rulesets that are written in code.

import { registerHooks } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Result, Ruleset } from "@castlog/core";
import { Description, fault, invalid, isObject, messageOf, RULESETS } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as TE from "fp-ts/lib/TaskEither.js";

const isRuleset = (value: unknown): value is Ruleset =>
  isObject(value) &&
  Description.is(value.description) &&
  typeof value.cast === "function" &&
  typeof value.tell === "function";

/** A ruleset imports `castlog/core`, which is then this program's own, wherever the file lies. */
function offerCore(): void {
  const core = new URL("lib/core.js", import.meta.url).href;
  registerHooks({ resolve: (name, context, next) => next(name === "castlog/core" ? core : name, context) });
}

async function load(file: string): Promise<Result<Ruleset[]>> {
  const loaded = await TE.tryCatch(
    (): Promise<object> => import(pathToFileURL(resolve(file)).href),
    (error) => fault("invalid", `The ruleset ${file} cannot be loaded: ${messageOf(error)}`),
  )();
  return E.flatMap(loaded, (exports) => {
    const found = [...new Set(Object.values(exports).filter(isRuleset))];
    const builtIn = found.find(({ description }) => RULESETS.some((own) => own.description.id === description.id));
    if (builtIn)
      return invalid(
        `${file} has rules called "${builtIn.description.id}", as castlog's own are. Give them another id.`,
      );
    return found.length
      ? E.right(found)
      : invalid(`${file} exports no ruleset. One has a description, a cast and a tell.`);
  });
}

/** The built-in rulesets, and every one that these files export. */
export async function loadRulesets(files: readonly string[]): Promise<Result<readonly Ruleset[]>> {
  offerCore();
  return pipe(
    E.sequenceArray(await Promise.all(files.map(load))),
    E.map((loaded) => [...RULESETS, ...loaded.flat()]),
  );
}
