// Whispers, secret rulings that are shared, and marking an inbox as read.

import type { Refusal, Result, Ruleset } from "@castlog/core";
import {
  each,
  type Fault,
  fault,
  find,
  invalid,
  isSameName,
  LIMITS,
  matching,
  refuse,
  type State,
  same,
  series,
  unless,
} from "@castlog/core";
import type { Address, MailCommand, RulingInContext } from "@castlog/protocol";
import {
  addressOf,
  type Commit,
  GM_ADDRESS,
  GM_VIEWPOINT,
  type Head,
  isPlayedBy,
  isUnread,
  type Letter,
  nameIn,
  type Seat,
  sharersOf,
  unveiled,
} from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { findInContext } from "../log/lookup.ts";
import type { TableLog } from "../log/table-log.ts";
import type { Transition } from "../revising/transition.ts";
import { castersNamed } from "./names.ts";
import { forbidden } from "./permission.ts";
import type { Planning } from "./plan.ts";

/** A seat of exactly that name comes first, then a caster, and then a seat whose name starts so. */
function seatsNamed(state: State, players: readonly Seat[], typed: string): Result<readonly Seat[]> {
  const bySeat = find(players, typed, "seat");
  if (matching(players, typed).whole) return E.map((seat: Seat) => [seat])(bySeat);
  const casters = castersNamed(state, [typed]);
  if (E.isLeft(casters)) return E.map((seat: Seat) => [seat])(bySeat);
  const found = players.filter((seat) => casters.right.some((id) => isPlayedBy(state, seat.casters, id)));
  const whom = series(casters.right.map((id) => nameIn(state, id) ?? ""));
  return found.length ? E.right(found) : refuse("unknown-seat", `No seat plays ${whom}. Invite a player first.`);
}

function addressees({ log, seat, seats }: Planning, to: readonly string[]): TaskEither<Fault, readonly Address[]> {
  if (to.length === 0) return TE.left(fault("invalid", "Say who is to be told."));
  if (seat.role !== "gm")
    return to.every((typed) => isSameName(typed, GM_ADDRESS.name))
      ? TE.right([GM_ADDRESS])
      : TE.left(forbidden("A player can whisper only to the GM."));
  return TE.flatMapEither(seats, (all) => {
    const players = all.filter(({ role }) => role === "player");
    const found = each(to, (typed) => seatsNamed(log.state, players, typed));
    return E.map((some: readonly (readonly Seat[])[]) => [...new Set(some.flat())].map(addressOf))(found);
  });
}

function checkRoom({ mailboxes }: Head, from: Address, to: readonly Address[]): Refusal {
  const isFull = ({ seat }: Address): boolean => {
    const box = mailboxes[seat];
    const unread = box?.letters.filter((one) => isUnread(box, one) && one.letter.from.seat === from.seat) ?? [];
    return unread.filter(({ letter }) => letter.type === "whisper").length >= LIMITS.unread;
  };
  const full = to.find(isFull);
  return full && fault("too-large", `${full.name} has ${LIMITS.unread} of your whispers still to read.`);
}

export const mailed = (
  { log, stamp }: Planning,
  mail: Pick<Commit & { type: "Mailed" }, "letters" | "read">,
): Transition => ({ commit: { type: "Mailed", ...stamp, ...mail }, before: log.state, after: log.state });

function sharing(rules: Ruleset, found: RulingInContext, to: readonly Address[]): Result<Letter> {
  const { number, audience, status } = found.ruling;
  if (status !== "applied") return refuse("struck", `#${number} is ${status}, so there is nothing to share.`);
  if (!audience.secret) return invalid(`#${number} is not secret, so the players already see all of it that they can.`);
  const told = unveiled(rules, found);
  return told.events.length
    ? E.right({ type: "ruling", from: GM_ADDRESS, to, ruling: number, told })
    : invalid(
        "Nothing in that ruling could be shown to a player, even if it were not secret. Whisper to them instead.",
      );
}

export function planMail(planning: Planning, command: MailCommand): TaskEither<Fault, Transition> {
  const { log, seat } = planning;
  const from = addressOf(seat);
  if (command.type === "read") {
    const { cursor = 0, read = 0 } = log.head.mailboxes[from.seat] ?? {};
    const upTo = Math.min(command.upTo ?? cursor, cursor);
    return upTo > read
      ? TE.right(mailed(planning, { read: { seat: from.seat, upTo } }))
      : TE.left(fault("no-change", "That has all been read."));
  }
  const letterTo = (to: readonly Address[]): TaskEither<Fault, Letter> =>
    command.type === "share"
      ? TE.flatMapEither(findInContext(log, GM_VIEWPOINT, command.ruling), (found) => sharing(log.rules, found, to))
      : TE.fromEither(
          E.flatMap(readWords(command.text), (text) =>
            unless<Letter>(checkRoom(log.head, from, to), { type: "whisper", from, to, text }),
          ),
        );
  return pipe(
    addressees(planning, command.to),
    TE.flatMap(letterTo),
    TE.map((letter) => mailed(planning, { letters: [letter] })),
  );
}

export const readWords = (typed: string): Result<string> =>
  typed.trim() ? E.right(typed.trim()) : invalid("There is nothing to say.");

export function withLetters<T extends Transition>(transition: T, letters: readonly Letter[]): T {
  const { commit } = transition;
  if (letters.length === 0) return transition;
  return { ...transition, commit: { ...commit, letters: [...(commit.letters ?? []), ...letters] } };
}

/** Tells the seats that a new secret ruling is shared with. */
export function withShare(planning: Planning, transition: Transition): TaskEither<Fault, Transition> {
  const { commit, before, after, rewrite } = transition;
  const { order, log } = planning;
  const made =
    commit.type === "Ruled" ? { ruling: commit.ruling, before, after } : rewrite?.pairs.find(({ old }) => !old)?.now;
  if (!order.share || !made) return TE.right(transition);
  return pipe(
    addressees(planning, order.share),
    TE.flatMapEither((to) => sharing(log.rules, made, to)),
    TE.map((letter) => withLetters(transition, [letter])),
  );
}

/** Tells them again, where a revision changes what they were shown. */
export function withRevisedShares({ rules, head }: TableLog, transition: Transition): Transition {
  const letters = transition.rewrite?.pairs.flatMap(({ old, now }): Letter[] => {
    const { number: ruling, audience } = now.ruling;
    const to = audience.secret ? sharersOf(head.mailboxes, ruling) : [];
    if (!old || to.length === 0) return [];
    const [was, is] = [unveiled(rules, old), unveiled(rules, now)];
    const news = is.events.length
      ? ({ told: is, revised: "changed" } as const)
      : ({ told: was, revised: "gone" } as const);
    return same(was.events, is.events) ? [] : [{ type: "ruling", from: GM_ADDRESS, to, ruling, ...news }];
  });
  return withLetters(transition, letters ?? []);
}
