// Hears every table's commits with a plain NATS client. This is the GM's full view, with every secret in it.
//   node examples/listener.mjs nats://localhost:4222
import { connect } from "@nats-io/transport-node";

const nats = await connect({ servers: process.argv[2] });
const commits = nats.subscribe("castlog.live.*");
await nats.flush();
console.log("Listening.");

for await (const message of commits) {
  const table = message.subject.split(".").at(-1);
  const commit = message.json();
  if (commit.v > 2) throw new Error(`This listener reads formats 1 and 2, not ${commit.v}.`);
  if (commit.type === "Ruled")
    console.log(`${table} #${commit.ruling.number}: ${commit.ruling.events.map(({ type }) => type).join(", ")}`);
  if (commit.type === "Revised")
    for (const { ruling, status } of commit.changes) console.log(`${table} #${ruling} is now ${status}`);
  if (commit.type === "InParts")
    console.log(`${table} has a large commit, in ${commit.parts.length} parts of the stream`);
}
