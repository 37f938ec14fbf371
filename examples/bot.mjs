// A bot with a player's seat. It rolls whatever its casters owe, and tells each ruling as it happens.
//   node examples/bot.mjs LINK
import { connect } from "castlog/client";
import { applyFrame, inputOf, must } from "castlog/core";

const table = must(connect(process.argv[2])).table();
const answering = new Set();
let view;

table.follow((frame) => {
  view = applyFrame(view, frame);
  if (frame.type === "table") console.log(`Seated at ${view.table.name} as ${view.seat.name}.`);
  if (frame.type === "closed") console.error(frame.error.message);
  if (frame.entry) console.log(`#${frame.entry.ruling} ${frame.entry.text}`);
  if (frame.revision) console.log(frame.revision.lines.join("\n"));
  for (const pending of view?.state.pending ?? [])
    if (isMine(pending) && !answering.has(pending.id)) void answer(pending);
});

const isMine = ({ caster, owner, kind }) =>
  owner === "player" && view.seat.casters.includes(caster) && inputOf(view.rules, kind).entry !== "words";

/** The client gives the order an id and sends it again after any drop, so it happens once. */
async function answer({ id }) {
  answering.add(id);
  const { left: refusal } = await table.send({ command: { type: "answer", prompt: id, value: "auto" } })();
  if (refusal) console.error(refusal.message);
  answering.delete(id);
}
