// The few io-ts combinators that castlog's formats are built from.
//
// `is` is the fast guard for what castlog itself wrote, and passes over keys that it does not know, so an older client
// can read a newer server. `decode` is for what people send, and refuses such a key: it is most likely a typo.
import * as E from "fp-ts/lib/Either.js";
import * as t from "io-ts";

type Flat<A> = { readonly [K in keyof A]: A[K] };
type Shaped<R extends t.Props, O extends t.Props> = Flat<
  { [K in keyof R]: t.TypeOf<R[K]> } & { [K in keyof O]?: t.TypeOf<O[K]> }
>;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** An object with required and optional keys. */
export class Shape<A> extends t.Type<A> {
  constructor(
    readonly required: t.Props,
    readonly optional: t.Props,
  ) {
    const props = new Map(
      Object.entries({ ...required, ...optional }).map(([key, codec]) => [
        key,
        { codec, is: codec.is, counts: Number(key in required) },
      ]),
    );
    const needed = Object.keys(required);
    const is = (value: unknown): value is A => {
      if (!isObject(value)) return false;
      let found = 0;
      for (const key in value) {
        const member = value[key];
        const prop = member === undefined ? undefined : props.get(key);
        if (prop?.is(member) === false) return false;
        found += prop?.counts ?? 0;
      }
      return found === needed.length;
    };
    const validate = (value: unknown, context: t.Context): t.Validation<A> => {
      if (!isObject(value)) return t.failure(value, context);
      for (const key in value) {
        const member = value[key];
        if (member === undefined) continue;
        const codec = props.get(key)?.codec;
        if (!codec) return t.failure(member, t.appendContext(context, key, t.unknown), "is not a known field");
        // Only a failure needs to know where it is.
        if (E.isLeft(codec.validate(member, context)))
          return codec.validate(member, t.appendContext(context, key, codec));
      }
      if (is(value)) return t.success(value);
      const missing = needed.find((key) => value[key] === undefined);
      return missing ? t.failure(undefined, t.appendContext(context, missing, t.unknown)) : t.failure(value, context);
    };
    super("an object", is, validate, t.identity);
  }
}

export function shape<R extends t.Props, O extends t.Props = Record<never, t.Mixed>>(
  required: R,
  optional?: O,
): Shape<Shaped<R, O>> {
  return new Shape(required, optional ?? {});
}

/** A shape that its `type` tells apart from the other members of a union. */
export function variant<T extends string, R extends t.Props, O extends t.Props = Record<never, t.Mixed>>(
  type: T,
  required: R,
  optional?: O,
): Shape<Shaped<{ type: t.LiteralC<T> } & R, O>> {
  return new Shape({ type: t.literal(type), ...required }, optional ?? {});
}

type Member = t.Mixed & { readonly required: t.Props; readonly optional: t.Props };

/** A union of variants, which picks its member by one look-up. */
export class Tagged<A> extends t.Type<A> {
  readonly members: ReadonlyMap<unknown, Member>;

  constructor(variants: readonly Member[]) {
    const tag = ({ required: { type } }: Member): unknown => (type instanceof t.LiteralType ? type.value : undefined);
    const members = new Map(variants.map((member) => [tag(member), member]));
    const pick = (value: unknown): Member | undefined => (isObject(value) ? members.get(value.type) : undefined);
    const name = `an object whose type is one of ${[...members.keys()].join(", ")}`;
    super(
      name,
      (value): value is A => pick(value)?.is(value) ?? false,
      (value, context) => pick(value)?.validate(value, context) ?? t.failure(value, context),
      t.identity,
    );
    this.members = members;
  }
}

export const tagged = <M extends Member[]>(...variants: M): Tagged<t.TypeOf<M[number]>> => new Tagged(variants);

/** A value with limits, which it can also state as JSON Schema. */
export class Limited<A> extends t.Type<A> {
  constructor(
    name: string,
    is: (value: unknown) => value is A,
    readonly schema: Readonly<Record<string, unknown>>,
    readonly item?: t.Mixed,
  ) {
    const validate = (value: unknown, context: t.Context): t.Validation<A> => {
      if (item && Array.isArray(value))
        for (const member of value) {
          const checked = item.validate(member, t.appendContext(context, "0", item));
          if (E.isLeft(checked)) return checked;
        }
      return is(value) ? t.success(value) : t.failure(value, context);
    };
    super(name, is, validate, t.identity);
  }
}

function ranged(type: "integer" | "number", minimum: number, maximum: number): Limited<number> {
  const is = (value: unknown): value is number =>
    typeof value === "number" && value >= minimum && value <= maximum && (type === "number" || Number.isInteger(value));
  const name = `a ${type === "integer" ? "whole " : ""}number from ${minimum} to ${maximum}`;
  return new Limited(name, is, { type, minimum, maximum });
}

export const whole = (minimum: number, maximum: number): Limited<number> => ranged("integer", minimum, maximum);
export const decimal = (minimum: number, maximum: number): Limited<number> => ranged("number", minimum, maximum);
export const Integer = whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
export const Count = whole(0, Number.MAX_SAFE_INTEGER);

// Control characters and direction overrides would let a name act on a terminal or disguise its neighbours.
const unprintable = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u;

export const printable = (words: string): string => words.replace(new RegExp(unprintable, "gu"), " ");

export function text(maxLength: number): Limited<string> {
  const is = (value: unknown): value is string =>
    typeof value === "string" && value.length <= maxLength && !unprintable.test(value);
  const name = `one line of text, of at most ${maxLength} characters, with no control characters`;
  return new Limited(name, is, { type: "string", maxLength });
}

/** Text that may have line breaks. */
export function prose(maxLength: number): Limited<string> {
  const is = (value: unknown): value is string =>
    typeof value === "string" && value.length <= maxLength && !unprintable.test(value.replaceAll("\n", ""));
  const name = `a text of at most ${maxLength} characters, with no control characters but line breaks`;
  return new Limited(name, is, { type: "string", maxLength });
}

export function oneOf<const A extends string>(...choices: readonly A[]): Limited<A> & { choices: readonly A[] } {
  const known = new Set<unknown>(choices);
  const is = (value: unknown): value is A => known.has(value);
  return Object.assign(new Limited(`one of ${choices.join(", ")}`, is, { enum: choices }), { choices });
}

export function list<C extends t.Mixed>(item: C, maxItems?: number): Limited<readonly t.TypeOf<C>[]> {
  const is = (value: unknown): value is readonly t.TypeOf<C>[] =>
    Array.isArray(value) && value.length <= (maxItems ?? value.length) && value.every(item.is);
  return new Limited(maxItems ? `a list of at most ${maxItems}` : "a list", is, { type: "array", maxItems }, item);
}

export const nullable = <C extends t.Mixed>(codec: C): t.UnionC<[C, t.NullC]> => t.union([codec, t.null]);

/** Where a value is wrong, such as `command.hours`, and how, such as "is missing". */
export function explain([error]: t.Errors): { path: string; trouble: string } {
  const path = error?.context.map(({ key }) => key).filter((key) => key && !/^\d+$/.test(key)) ?? [];
  const expected = error?.value === undefined ? "is missing" : `must be ${error.context.at(-1)?.type.name}`;
  return { path: printable(path.join(".").slice(0, 100)) || "the value", trouble: error?.message ?? expected };
}
