import { connect, printLink } from "@castlog/client";
import * as E from "fp-ts/lib/Either.js";
import { render } from "preact";
import { followAddress, token } from "./address.ts";
import { App } from "./app.tsx";
import { ignoreDoubleTaps } from "./parts/double-tap.ts";
import { Notice } from "./parts/notice.tsx";
import { storage } from "./storage.ts";
import { reportResent } from "./table/orders.ts";
import { readUnsent } from "./table/seat.ts";

followAddress();
ignoreDoubleTaps();

const link = printLink({ url: new URL(".", location.href).href, token });
const timing = { heartbeat: 4000, backoff: 3000, doubt: 2400 };
const lobby = connect(link, { storage, timing, onResent: reportResent, onUnsent: readUnsent });

render(
  E.isRight(lobby) ? (
    <App lobby={lobby.right} />
  ) : (
    <Notice title="You need a link">
      Open the whole link that the GM gave you, or the one that castlog printed when it started.
    </Notice>
  ),
  document.body,
);
