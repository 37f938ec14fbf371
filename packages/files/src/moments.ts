// What one ruling adds to a recap: a few plain words, and how much they matter.

import type { Named } from "@castlog/core";
import {
  byId,
  type Caster,
  type Description,
  isChecked,
  isDeclaration,
  isEvent,
  type State,
  series,
} from "@castlog/core";
import { type Entry, healthBand, isDown, isSuccess, nameIn, outcomeIn, withFullStop } from "@castlog/protocol";

/** How much each kind of moment matters. */
export const WEIGHTS = {
  session: 10,
  loss: 9,
  fight: 8,
  twist: 7,
  victory: 6,
  words: 5,
  rest: 4,
  newCast: 3,
  success: 2,
  failure: 1,
} as const;

export interface Moment {
  readonly text: string;
  readonly weight: number;
}

export interface Scene {
  readonly rules: Description;
  readonly entry: Entry;
  readonly before: State;
  readonly after: State;
}

const nameOf = ({ before, after }: Scene, id: string): string => nameIn(after, id) ?? nameIn(before, id) ?? "someone";
const everyone = ({ casters, masked }: State): Named[] => [...casters, ...masked];
const isFoe = ({ casters }: State, id: string): boolean => byId(casters, id)?.foe ?? true;
const subject = (names: readonly string[], one: string, many: string): string =>
  `${series(names, "and", 5)} ${names.length > 1 ? many : one}`;
const isNearlyDown = ({ hp, maxHp }: Caster): boolean => healthBand(hp, maxHp) === "low";

/** A cast or a check, once it has an outcome. `told` holds the casts that have been told before. */
function deed(scene: Scene, told: Set<string>): Moment | undefined {
  const { events } = scene.entry;
  const declared = events.find(isDeclaration);
  const outcome = outcomeIn(scene.rules, events);
  if (!declared || (!outcome && events.some((event) => isEvent(event, "RollAwaited")))) return undefined;
  const who = nameOf(scene, declared.caster);
  const targets = series(
    (declared.targets ?? []).map((id) => (id === declared.caster ? "themselves" : nameOf(scene, id))),
    "and",
    4,
  );
  const worked = !outcome || isSuccess(outcome.tone);
  const isCast = declared.type === "CastDeclared";
  const what = isCast ? nameOf(scene, declared.effect) : declared.skill;
  const verb = worked ? (outcome ? "casts" : "uses") : "fails to cast";
  const checking = targets
    ? `${worked ? "hits" : "misses"} ${targets} with`
    : `${worked ? "passes" : "fails"} a check of`;
  const done = isCast ? `${who} ${verb} ${what}${targets && ` on ${targets}`}.` : `${who} ${checking} ${what}.`;
  const resisters = events.flatMap((event) => (isEvent(event, "EffectResisted") ? nameOf(scene, event.caster) : []));
  const text = resisters.length ? `${done} ${subject(resisters, "resists", "resist")}.` : done;
  if (outcome?.tone === "great" || outcome?.tone === "dire")
    return { text: `${text} ${outcome.label}!`, weight: WEIGHTS.twist };
  const isNew = worked && isCast && told.size < told.add(`${declared.caster} ${declared.effect}`).size;
  return { text, weight: isNew ? WEIGHTS.newCast : worked ? WEIGHTS.success : WEIGHTS.failure };
}

/** Of a masked foe's blow, or of plain damage, the story has only who was hurt. */
function wounding(scene: Scene): Moment | undefined {
  const { events } = scene.entry;
  const hits = events.flatMap((event) =>
    isEvent(event, "DamageTaken") && event.lost && !event.condition ? event.caster : [],
  );
  const hurt = [...new Set(hits)];
  const name = (id: string): string => nameOf(scene, id);
  const blow = events.filter(isChecked).find(({ masked, resists }) => masked && !resists);
  if (blow && hurt.length)
    return { text: `${name(blow.caster)} hits ${series(hurt.map(name), "and", 4)}.`, weight: WEIGHTS.success };
  const standing = hurt.filter((id) => !isDown(scene.after, id)).map(name);
  return standing.length ? { text: `${subject(standing, "is", "are")} hurt.`, weight: WEIGHTS.failure } : undefined;
}

/** Who fell, died, rose or came close, however that came about. */
function fates(scene: Scene): Moment[] {
  const { before, after } = scene;
  if (before.casters === after.casters && before.masked === after.masked) return [];
  const fateOf = ({ id }: Named): [one: string, many: string, weight: number] | undefined => {
    const [was, is] = [byId(before.casters, id), byId(after.casters, id)];
    const weight = isFoe(after, id) ? WEIGHTS.victory : WEIGHTS.loss;
    if (is?.mark === "dead" && was?.mark !== "dead") return ["dies", "die", weight];
    if (isDown(after, id) && !isDown(before, id)) return ["falls", "fall", weight];
    if (isDown(before, id) && !isDown(after, id))
      return ["is back on their feet", "are back on their feet", weight - 2];
    const isClose = was && is && !is.foe && isNearlyDown(is) && !isNearlyDown(was);
    return isClose ? ["is barely standing", "are barely standing", WEIGHTS.victory] : undefined;
  };
  const groups = new Map<string, { names: string[]; many: string; weight: number }>();
  const old = new Set<unknown>(everyone(before));
  for (const caster of everyone(after)) {
    const [one, many = "", weight = 0] = (!old.has(caster) && nameIn(before, caster.id) && fateOf(caster)) || [];
    const group = groups.get(one ?? "");
    if (one)
      groups.set(one, {
        names: [...(group?.names ?? []), caster.name],
        many,
        weight: Math.max(weight, group?.weight ?? 0),
      });
  }
  return [...groups].map(([one, { names, many, weight }]) => ({
    text: `${subject(names, one, many)}.`,
    weight,
  }));
}

function fighting(scene: Scene): Moment | undefined {
  const { before, after } = scene;
  const [was, is] = [before.fight, after.fight];
  if (was && !is) return { text: "The fight is over.", weight: WEIGHTS.words };
  if (!is || is.order === was?.order) return undefined;
  const foes = is.order.filter(
    ({ caster }) => isFoe(after, caster) && !isDown(after, caster) && !was?.order.some((old) => old.caster === caster),
  );
  const names = foes.map(({ caster }) => nameOf(scene, caster));
  if (!was)
    return {
      text: `A fight breaks out${names.length ? ` with ${series(names, "and", 5)}` : ""}.`,
      weight: WEIGHTS.fight,
    };
  return names.length ? { text: `${subject(names, "joins", "join")} the fight.`, weight: WEIGHTS.victory } : undefined;
}

function asides({ entry }: Scene): Moment[] {
  const words = entry.events.flatMap((event) => {
    if (isEvent(event, "Said")) return event.by ? `${event.by}: ${event.text}` : event.text;
    return isEvent(event, "Noted") || isEvent(event, "Described") ? event.text : [];
  });
  const reasons = (entry.revisions ?? []).flatMap(({ action, reason }) =>
    action === "amend" && reason ? `The GM ruled: ${reason.trim()}` : [],
  );
  const rested = entry.events.some((event) => isEvent(event, "Rested") && event.full);
  return [
    ...[...words, ...reasons].map((text) => ({ text: withFullStop(text), weight: WEIGHTS.words })),
    ...(rested ? [{ text: "They rest.", weight: WEIGHTS.rest }] : []),
  ];
}

/** `told` holds the casts that have been told before, which matter less. */
export const momentsIn = (scene: Scene, told: Set<string>): Moment[] =>
  [deed(scene, told) ?? wounding(scene), ...fates(scene), fighting(scene), ...asides(scene)].filter(
    (one) => one !== undefined,
  );
