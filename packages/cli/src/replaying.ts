import { setTimeout as sleep } from "node:timers/promises";
import type { State } from "@castlog/core";
import { fold, ifGiven, invalid, must, plural, printable, readNumber, refuse, series } from "@castlog/core";
import { exportTable } from "@castlog/files";
import type { Line } from "@castlog/grammar";
import { rulingOf } from "@castlog/grammar";
import type { Host, Verdict } from "@castlog/host";
import { openLobby, verifyTable } from "@castlog/host";
import type { Listing, Story, TextStream } from "@castlog/protocol";
import { marksRound, storyOf } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { type Context, report } from "./command.ts";
import { linesOf, mustAll, sizeOf, withStory } from "./disk.ts";
import { partyLines } from "./party.ts";
import { withProgress } from "./progress.ts";
import { stateJson } from "./state-json.ts";
import { color, print, sentence } from "./terminal.ts";

async function withFile<A>(
  { place }: Context,
  file: string,
  use: (story: Story, host?: Host) => Promise<A>,
): Promise<A> {
  const rulesets = await place.rulesets();
  return withProgress("Reading", (progress) => withStory(rulesets, () => linesOf(file, progress), sizeOf(file), use));
}

export async function replay(context: Context, line: Line): Promise<void> {
  const at = must(ifGiven(line.one("at"), rulingOf));
  const speed = must(readNumber(line.one("speed") ?? 2, "--speed", 1));
  const [step, play] = [line.on("step") ?? line.on("rounds"), line.on("play")];
  if ((step || play) && context.json) must(invalid("With --json, replay gives only a state."));
  const ask = step ? (context.ask ?? must(invalid("--step needs a terminal. Try --play."))) : undefined;

  async function through({ rules, start, pages }: Story): Promise<State> {
    let state = start;
    for await (const page of mustAll(pages))
      for (const entry of page) {
        const before = state;
        state = fold(state, entry.events, entry);
        const stops = !line.on("rounds") || marksRound(before, state);
        const told = entry.status === "applied" && (step || play);
        if (told)
          await print([
            sentence(`#${entry.ruling} ${entry.text}`, entry.tone),
            ...(step && stops ? partyLines({ rules, state }) : []),
          ]);
        if (
          entry.ruling === at ||
          (told && stops && ask && /q/i.test(await ask(color.dim("Enter to go on, q to stop: "))))
        )
          return state;
        if (told && play) await sleep(1000 / speed);
      }
    return at === undefined ? state : must(refuse("unknown-ruling", `The file has no ruling #${at}.`));
  }

  await withFile(context, line.arg(0), async (whole, host) => {
    const { as } = context.place;
    const story = as === undefined ? whole : await playersStory(as, host);
    const final = host && as === undefined && at === undefined && !step && !play;
    const state = final ? must(await host.open(await onlyTable(host)).state()()) : await through(story);
    const shown = { rules: story.rules, state };
    await report(context, { table: story.title, ...stateJson(shown) }, () => [
      color.bold(printable(story.title)),
      ...partyLines(shown),
    ]);
  });
}

/** An export has no seats, and one that is not the whole log has only the view that it was made from. */
async function playersStory(as: string, host: Host | undefined): Promise<Story> {
  if (as !== "players" || !host)
    return must(invalid("replay takes only --as players, and only for the GM's whole log."));
  return must(await storyOf(openLobby(host).table((await onlyTable(host)).id, as))());
}

const onlyTable = async (host: Host): Promise<Listing> =>
  must(await host.records.tables()())[0] ?? must(refuse("damaged", "The file holds no table."));

const verified = async (host: Host, listing: Listing): Promise<Verdict> =>
  must(await withProgress("Verifying", (progress) => verifyTable(host, listing, progress)()));

async function verdictOn(story: Story, host?: Host): Promise<Verdict | number> {
  if (host) return verified(host, await onlyTable(host));
  let rulings = 0;
  for await (const page of mustAll(story.pages)) rulings += page.length;
  return rulings;
}

async function verdictOnTable({ place }: Context): Promise<Verdict | number> {
  const { table, view } = await place.table();
  if (place.kind !== "link") return verified(await place.host(), view.table);
  async function* lines(): TextStream {
    for await (const piece of exportTable(table, { format: "jsonl", shell: async () => ({ script: "", style: "" }) }))
      yield* E.isLeft(piece) ? [piece] : piece.right.split("\n");
  }
  return withStory(await place.rulesets(), lines, view.cursor * 1000, verdictOn);
}

export async function verify(context: Context, line: Line): Promise<void> {
  const verdict = line.args.length ? await withFile(context, line.arg(0), verdictOn) : await verdictOnTable(context);
  if (typeof verdict === "number")
    return report(context, { ok: true, rulings: verdict }, () => [
      `All ${plural(verdict, "ruling")} are whole. Only the GM's whole log has the seeds by which dice and rules are checked.`,
    ]);
  const { commits, rulings, wrongDice, differing } = verdict;
  const numbers = (some: readonly number[]): string =>
    series(
      some.map((number) => `#${number}`),
      "and",
      20,
    );
  if (wrongDice.length)
    must(
      refuse(
        "damaged",
        `The app's dice in ${numbers(wrongDice)} are not those that the seed gives. The log was altered.`,
      ),
    );
  await report(context, { ok: true, ...verdict }, () => [
    `All ${plural(commits, "commit")} are whole, and the app's dice in all ${plural(rulings, "ruling")} match their seeds.`,
    differing.length
      ? `Today's rules would judge ${numbers(differing)} differently. The log stands as it was ruled.`
      : "Today's rules judge every ruling the same.",
  ]);
}
