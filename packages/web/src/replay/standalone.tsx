// The script inside an exported HTML file. Its data is in the JSON blocks before it.
import { Description, list, State, shape, text } from "@castlog/core";
import { Entry, Replay } from "@castlog/protocol";
import { render } from "preact";
import "../styles/app.css";
import { Notice } from "../parts/notice.tsx";
import { ReplayPlayer } from "./player.tsx";

const Opening = shape({ title: text(1000), rules: Description, start: State });

const [opening, ...pages] = [...document.querySelectorAll('script[type="application/json"]')].map((block): unknown =>
  JSON.parse(block.textContent),
);

if (Opening.is(opening) && pages.every(list(Entry).is)) {
  document.title = opening.title;
  render(
    <div class="page stack">
      <h1>{opening.title}</h1>
      <ReplayPlayer rules={opening.rules} replay={new Replay(opening.start).add(pages.flat())} />
    </div>,
    document.body.appendChild(Object.assign(document.createElement("main"), { className: "scrolling" })),
  );
} else render(<Notice title="This file is damaged">Export it again.</Notice>, document.body);
