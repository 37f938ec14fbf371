import * as E from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { Count, explain, Limited, list, printable, shape, tagged, variant } from "./codec.ts";
import { FAILURES, type FaultCode } from "./codes.ts";
import { Preview } from "./preview.ts";
import { Facts } from "./template.ts";

/** The consent with which a refused cast would go through. */
export const Remedy = shape(
  { field: t.string, value: Count, text: t.string },
  { /** What `value` counts, such as HP. */ unit: t.string },
);
export type Remedy = t.TypeOf<typeof Remedy>;

/** What else would let a refused call through. A terminal and a page each say that in their own way. */
export const Fix = tagged(
  variant("force", {}),
  variant("give", { option: t.string }, { example: t.string }),
  variant("raise", { option: t.string }),
  variant("make-table", {}),
  variant("load-ruleset", {}),
  variant("start-fight", {}),
  variant("unarchive", {}),
);
export type Fix = t.TypeOf<typeof Fix>;

/** Any text passes, so that a client can still show a refusal from a newer server. */
export const Code = new Limited("a code", (value): value is FaultCode => typeof value === "string", { type: "string" });

export const Fault = shape(
  { code: Code, message: t.string },
  {
    /** Where a rule refused: the key of its reason, and the facts from which the message was made. */
    reason: t.string,
    facts: Facts,
    remedy: Remedy,
    fix: Fix,
    preview: Preview,
    /** The message, as a list of its separate causes. */
    lines: list(t.string),
    /** Which step of a batch it was, from 0. */
    step: Count,
  },
);
export type Fault = t.TypeOf<typeof Fault>;

export type Result<A> = E.Either<Fault, A>;

/** What a check returns: why not, or nothing. So `first ?? second` gives the first check that fails. */
export type Refusal = Fault | undefined;

export const fault = (code: FaultCode, message: string, fix?: Fix): Fault => ({
  code,
  message: printable(message),
  ...(fix && { fix }),
});
export const refuse = (code: FaultCode, message: string, fix?: Fix): E.Left<Fault> => ({
  _tag: "Left",
  left: fault(code, message, fix),
});
/** The other side of `invalid`, so that a ruleset needs no fp-ts of its own. */
export const valid = <A>(value: A): Result<A> => E.right(value);
export const invalid = (message: string, fix?: Fix): E.Left<Fault> => refuse("invalid", message, fix);

/** The value, unless a check refused. */
export const unless = <A>(refusal: Refusal, value: A): Result<A> => (refusal ? E.left(refusal) : E.right(value));

/** Whose trouble it is: the rules said no, the input was wrong, or the store or network failed. */
export function blame({ code }: Fault): "refused" | "invalid" | "failed" {
  if (code === "invalid") return "invalid";
  return FAILURES.some((failure) => failure === code) ? "failed" : "refused";
}

export function decode<A>(codec: t.Decoder<unknown, A>, value: unknown): Result<A> {
  const decoded = codec.decode(value);
  if (E.isRight(decoded)) return decoded;
  const facts = explain(decoded.left);
  return E.left({ ...fault("invalid", `${facts.path} ${facts.trouble}.`), reason: "malformed", facts });
}

export const parseJson = (json: string): Result<unknown> =>
  E.tryCatch(
    (): unknown => JSON.parse(json),
    () => fault("invalid", "That is not JSON."),
  );

/** The value in this JSON text, if it is of the expected shape. */
export function parseAs<A>(is: (value: unknown) => value is A, json: string): A | undefined {
  const parsed = parseJson(json);
  return E.isRight(parsed) && is(parsed.right) ? parsed.right : undefined;
}

/** Reads a value that may have been left out. */
export const ifGiven = <A, B>(value: A | undefined, read: (value: A) => Result<B>): Result<B | undefined> =>
  value === undefined ? E.right(undefined) : read(value);

/** Reads each item, and stops at the first that fails. */
export const each = <A, B>(items: readonly A[], read: (item: A, index: number) => Result<B>): Result<readonly B[]> =>
  E.traverseReadonlyArrayWithIndex((index, item: A) => read(item, index))(items);

type Values<Parts> = { readonly [K in keyof Parts]: Extract<Parts[K], E.Right<unknown>>["right"] };

/** An object with these parts put in, or the fault of the first part that could not be read. */
export function merged<const Base extends object, Parts extends Record<string, Result<unknown>>>(
  base: Base,
  parts: Parts,
): Result<Omit<Base, keyof Parts> & Values<Parts>>;
export function merged(base: object, parts: Record<string, Result<unknown>>): Result<object> {
  const whole: Record<string, unknown> = { ...base };
  for (const [key, part] of Object.entries(parts)) {
    if (E.isLeft(part)) return part;
    whole[key] = part.right;
  }
  return E.right(whole);
}
