export {
  Amount,
  type AsTyped,
  Batch,
  Command,
  castOptions,
  consenting,
  Hits,
  Hours,
  Initiatives,
  Lineup,
  MarkOrFine,
  mapSteps,
  Name,
  Names,
  OneLine,
  Step,
  type StepOf,
  steps,
  stepsOf,
  TypedCommand,
  type TypedName,
  type TypedStep,
  type TypedStepOf,
  Woken,
} from "./commands.ts";
export {
  ActiveId,
  type Branded,
  brandedCount,
  brandedId,
  CasterId,
  CreatureId,
  EffectId,
  PendingId,
  RulingNumber,
  ShownNumber,
} from "./data/brands.ts";
export { Card, Chip, Tone } from "./data/card.ts";
export {
  Count,
  decimal,
  explain,
  Integer,
  isObject,
  Limited,
  list,
  nullable,
  oneOf,
  printable,
  Shape,
  shape,
  Tagged,
  tagged,
  text,
  variant,
  whole,
} from "./data/codec.ts";
export type { FaultCode } from "./data/codes.ts";
export { FaultError, faultIn, messageOf, must } from "./data/exceptions.ts";
export {
  blame,
  Code,
  decode,
  each,
  Fault,
  Fix,
  fault,
  ifGiven,
  invalid,
  merged,
  parseAs,
  parseJson,
  type Refusal,
  Remedy,
  type Result,
  refuse,
  unless,
  valid,
} from "./data/fault.ts";
export { LIMITS } from "./data/limits.ts";
export { inIdOrder, unlessNone } from "./data/lists.ts";
export { memo } from "./data/memo.ts";
export { Comparison, Preview } from "./data/preview.ts";
export { canonical, same } from "./data/same.ts";
export { Facts, fill } from "./data/template.ts";
export { withUtf8 } from "./data/utf8.ts";
export { decide, judge } from "./decide.ts";
export {
  AMOUNTS,
  casterFields,
  castFields,
  creatureFields,
  Description,
  effectFields,
  followsSheet,
  GM_DICE,
  InputKind,
  inputOf,
  learningFields,
  NAME,
  skillsOf,
} from "./description.ts";
export { digest } from "./dice/derive.ts";
export { Answer, type Die, Inputs, keyOf, OVERRULE, type Slot, slotOf, withAnswers } from "./dice/inputs.ts";
export { canGive, parseDice, printDice, rangeOf, signed, sum } from "./dice/notation.ts";
export { isRolledByHand, ownerOf } from "./dice/owners.ts";
export {
  Change,
  casterOf,
  declaredIn,
  Event,
  type EventOf,
  Healing,
  isChecked,
  isDeclaration,
  isEffectCast,
  isEvent,
  isShared,
  isVerdict,
  Rollable,
  RuleEvent,
  Seen,
  SharedEvent,
} from "./events.ts";
export { evolve, fold, UNNUMBERED, wardsOn } from "./evolve.ts";
export { creatureFieldsOf } from "./fight/bestiary.ts";
export { acts, CAST_NUMBERS, CHARGES, CONDITION, PART_FIELDS, partsIn } from "./parts.ts";
export { isTold, type Reasons, reasonInWords, refusing } from "./reasons.ts";
export { contestDice, d6 } from "./rules/2d6/dice.ts";
export { twoD6 } from "./rules/2d6/index.ts";
export { d100 } from "./rules/d100/index.ts";
export { RULESETS } from "./rules/index.ts";
export { starterEffect } from "./rules/starter.ts";
export type { Attempt, Cast, Chance, DemoStep, Phrase, Rolled, RuleContext, Ruleset } from "./ruleset.ts";
export { HOUSE, INITIATIVE, roundOf, settingFields, trustsPlayers, withHouseRules } from "./settings.ts";
export { amountOf } from "./shared/amounts.ts";
export { described, notEnoughMana } from "./shared/casting.ts";
export { chargesOf } from "./shared/charges.ts";
export { type Check, type Checked, check } from "./shared/check.ts";
export { putCondition } from "./shared/conditions.ts";
export { closePending, type Dice, EventCollector, idMadeBy } from "./shared/context.ts";
export { nextName } from "./shared/copy-names.ts";
export { damage, fallOrRecover, heal, SELF, TARGET } from "./shared/health.ts";
export { endEffects, freeBearers } from "./shared/lasting.ts";
export { applyEffect, beginEffect, type Hold, isLasting, manifest, type Reach, takesHold } from "./shared/manifest.ts";
export {
  arithmetic,
  bonusesTo,
  isNumeric,
  labelOf,
  Modifier,
  Modifiers,
  modifiersIn,
  nameOfModifier,
  numeric,
  totalWith,
} from "./shared/modifiers.ts";
export { revealed } from "./shared/presence.ts";
export { skillFor } from "./shared/skills.ts";
export { printTotal, totalsOf } from "./shared/totals.ts";
export {
  Active,
  allById,
  byId,
  byIdNear,
  Caster,
  Creature,
  conditionsOf,
  Effect,
  EMPTY,
  Encounter,
  Fields,
  Fight,
  isIncapacitated,
  isPassedOver,
  isSet,
  knows,
  MaskedCaster,
  nameOfActive,
  numberIn,
  Parts,
  Pending,
  placeIn,
  Session,
  Skill,
  State,
  textIn,
  Value,
  Visibility,
  wardOf,
} from "./state.ts";
export { fieldsOf, fieldsOfEffect } from "./values/as-fields.ts";
export {
  type Duration,
  HOUR,
  PERMANENT,
  parseDuration,
  parseLasting,
  printDuration,
  readHours,
  readLasting,
  UNTIL_REST,
} from "./values/duration.ts";
export {
  Field,
  flagOf,
  missingFields,
  printField,
  readChange,
  readField,
  readFields,
  requireFields,
  takesSums,
  withSums,
} from "./values/fields.ts";
export { parseCondition } from "./values/house-rules.ts";
export {
  byName,
  choose,
  comparable,
  comparableName,
  didYouMean,
  find,
  GROUPS,
  isSameName,
  matching,
  type Named,
  named,
  nearest,
  readName,
} from "./values/names.ts";
export { hasSign, plainSigns, readNumber } from "./values/numbers.ts";
export { sheetOf } from "./values/sheets.ts";
export {
  printSkill,
  ROLLS,
  readSkillName,
  readSkills,
  skillChanges,
  skillsNamedIn,
  withSkills,
} from "./values/skills.ts";
export { capital, plural, series } from "./values/words.ts";
