import type { Result } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";

export const known = <A>(answer: Result<A> | undefined): A | undefined =>
  answer && E.isRight(answer) ? answer.right : undefined;
