// The page as a server gives it.

import { connect, printLink } from "@castlog/client";
import * as E from "fp-ts/lib/Either.js";
import { token } from "./address.ts";
import { App } from "./app.tsx";
import { Notice } from "./parts/notice.tsx";
import { start } from "./start.tsx";
import { storage } from "./storage.ts";
import { reportResent } from "./table/orders.ts";
import { readUnsent } from "./table/seat.ts";

const TIMING = { heartbeat: 4000, backoff: 3000, doubt: 2400 };

void start(() => {
  const link = printLink({ url: new URL(".", location.href).href, token });
  const lobby = connect(link, { storage, timing: TIMING, onResent: reportResent, onUnsent: readUnsent });
  return E.isRight(lobby) ? (
    <App lobby={lobby.right} />
  ) : (
    <Notice title="You need a link">
      Open the whole link that the GM gave you, or the one that castlog printed when it started.
    </Notice>
  );
});
