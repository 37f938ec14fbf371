// How a caster or an Effect differs between two versions of the table, in words.

import {
  type Caster,
  type CasterId,
  casterFields,
  chargesOf,
  conditionsOf,
  type Description,
  type Effect,
  effectFields,
  type Field,
  type Fields,
  fieldsOf,
  fieldsOfEffect,
  NAME,
  named,
  nameOfActive,
  printSkill,
  type Skill,
  type State,
  same,
  series,
  wardOf,
  withSkills,
} from "@castlog/core";
import { nameIn, printValue } from "./standing.ts";

/** What a caster bears in one version of the table and not in the other, and how its ward differs. */
export function conditionChanges(id: CasterId, was: State, is: State): string[] {
  if (was.active === is.active) return [];
  const [old, now] = [was, is].map((state) => conditionsOf(state, id).map((active) => nameOfActive(state, active)));
  const only = (some: string[] = [], others: string[] = []): string =>
    series([...new Set(some)].filter((name) => !others.includes(name)));
  const [gained, lost, before, after] = [only(now, old), only(old, now), wardOf(was, id), wardOf(is, id)];
  return [
    ...(gained ? [`bears ${gained}`] : []),
    ...(lost ? [`no longer bears ${lost}`] : []),
    ...(before === after ? [] : [`ward ${before} → ${after}`]),
  ];
}

function differences(fields: readonly Field[], [old, was]: [Fields, State], [now, is]: [Fields, State]): string[] {
  return [NAME, ...fields].flatMap((field) => {
    const [from, to] = [old[field.key], now[field.key]];
    if (same(from, to)) return [];
    const [before, after] = [printValue(was, field, from), printValue(is, field, to)];
    if (before === after) return [];
    if (field.kind === "skills") return skillsThatDiffer(withSkills([], from), withSkills([], to));
    const isLong = field.kind === "prose" && (/\n/.test(before + after) || (before + after).length > 200);
    return isLong ? `${field.label} changed` : `${field.label} ${before} → ${after}`;
  });
}

function skillsThatDiffer(old: readonly Skill[], now: readonly Skill[]): string[] {
  const numbers = (skill: Skill | undefined): string => (skill ? printSkill({ ...skill, name: "" }).trim() : "none");
  return [...now, ...old.filter(({ name }) => !named(now, name))].flatMap(({ name }) => {
    const [before, after] = [numbers(named(old, name)), numbers(named(now, name))];
    return before === after ? [] : `${name} ${before} → ${after}`;
  });
}

/** "HP 3 → 11", and so on for all that differs about a caster. */
export function casterChanges(rules: Description, old: Caster, was: State, now: Caster, is: State): string[] {
  if (same(old, now)) return [];
  const isAsBefore = ({ effect, sheet }: Caster["learned"][number]): boolean =>
    old.learned.some((before) => before.effect === effect && same(before.sheet, sheet));
  const learned = now.learned.filter((known) => !isAsBefore(known));
  const charges = now.learned.flatMap(({ effect, sheet }) => {
    const [before, after] = sheet ? [chargesOf(old, effect), chargesOf(now, effect)] : [];
    return before && after && before.left !== after.left
      ? `${nameIn(is, effect)} charges ${before.left} → ${after.left}`
      : [];
  });
  const lost = old.learned.filter(({ effect }) => !now.learned.some((known) => known.effect === effect));
  const names = (some: Caster["learned"], state: State): string =>
    series(some.flatMap(({ effect }) => nameIn(state, effect) ?? []));
  return [
    ...differences(casterFields(rules), [fieldsOf(old), was], [fieldsOf(now), is]),
    ...(old.mark === now.mark ? [] : [`${old.mark ?? "fine"} → ${now.mark ?? "fine"}`]),
    ...(old.visibility === now.visibility ? [] : [`${old.visibility} → ${now.visibility}`]),
    ...charges,
    ...(learned.length ? [`knows ${names(learned, is)}`] : []),
    ...(lost.length ? [`no longer knows ${names(lost, was)}`] : []),
  ];
}

export const effectChanges = (rules: Description, state: State, old: Effect, now: Effect): string[] =>
  differences(effectFields(rules), [fieldsOfEffect(old), state], [fieldsOfEffect(now), state]);
