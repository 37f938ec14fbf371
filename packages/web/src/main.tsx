import { connect, printLink } from "@castlog/client";
import * as E from "fp-ts/lib/Either.js";
import { render } from "preact";
import { App } from "./app.tsx";
import { Notice } from "./parts/notice.tsx";
import { reportResent } from "./table/orders.ts";

const KEY = "castlog.token";

/** The token leaves the address bar at once, where a shared screen would show it. A tab keeps its own seat. */
function takeToken(): string | null {
  const given = location.hash.slice(1);
  if (given) {
    localStorage.setItem(KEY, given);
    history.replaceState(null, "", location.pathname + location.search);
  }
  const token = given || sessionStorage.getItem(KEY) || localStorage.getItem(KEY);
  if (token) sessionStorage.setItem(KEY, token);
  return token;
}

addEventListener("hashchange", () => location.reload());

const link = printLink({ url: new URL(".", location.href).href, token: takeToken() ?? "" });
const lobby = connect(link, { storage: sessionStorage, onResent: reportResent });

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
