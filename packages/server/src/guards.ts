import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { type Fault, fault } from "@castlog/core";

/**
 * A page on another site must not reach the server through the GM's browser, either directly or by pointing a name of
 * its own at this address. Only a name can be repointed, so any bare address passes.
 */
export function checkSource(
  { host = "", origin }: IncomingHttpHeaders,
  publicUrls: readonly string[],
): Fault | undefined {
  const asked = URL.parse(`http://${host}`);
  const name = asked?.hostname.replace(/^\[|\]$/g, "") ?? "";
  const own = hostname().toLowerCase();
  const publics = publicUrls.flatMap((url) => URL.parse(url) ?? []);
  const known =
    isIP(name) || ["localhost", own, `${own}.local`].includes(name) || publics.some((url) => url.hostname === name);
  if (!known) return fault("bad-host", "This server does not go by that name. Start it with --url if it should.");
  const from = origin === undefined ? undefined : URL.parse(origin);
  if (origin === undefined || from?.host === asked?.host || publics.some((url) => url.origin === from?.origin))
    return undefined;
  return fault("bad-origin", "Pages from other sites may not use this server.");
}

export const SECURITY_HEADERS: Readonly<Record<string, string>> = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cross-origin-resource-policy": "same-origin",
};
