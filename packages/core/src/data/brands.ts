// Ids are all strings and counters all numbers, so the compiler needs help to tell one kind from another.
import * as t from "io-ts";
import { Count } from "./codec.ts";

/**
 * One brand cannot stand where another is wanted. A plain string or number can, since that is what programs send and
 * what arithmetic gives. `__brand` exists only in the types.
 */
export type Branded<T, Brand> = T & { readonly __brand?: Brand };

export const brandedId = <Brand>(): t.Type<Branded<string, Brand>> => t.string;
export const brandedCount = <Brand>(): t.Type<Branded<number, Brand>> => Count;

export type CasterId = Branded<string, "caster">;
export const CasterId = brandedId<"caster">();

export type EffectId = Branded<string, "effect">;
export const EffectId = brandedId<"effect">();

/** Of a creature or an encounter of the bestiary. It has no brand, since a creature has the shape of a caster. */
export type CreatureId = string;
export const CreatureId = t.string;

/** Of a cast that still works, or of a condition that the GM gave. */
export type ActiveId = Branded<string, "active">;
export const ActiveId = brandedId<"active">();

/** Of a roll or a description that a ruling waits for. */
export const PendingId = brandedId<"pending">();

/** The GM's number for a ruling, from 1. */
export type RulingNumber = Branded<number, "ruling">;
export const RulingNumber = brandedCount<"ruling">();

/** The players' number for a ruling. They count only what they have seen, since a gap would betray a hidden act. */
export type ShownNumber = Branded<number, "shown ruling">;
export const ShownNumber = brandedCount<"shown ruling">();
