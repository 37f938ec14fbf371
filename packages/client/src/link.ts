import { invalid, type Result } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";

export interface Address {
  /** Ends with a slash. */
  readonly url: string;
  readonly token: string;
}

/** The token rides in the fragment, which a browser never sends and so no log can hold. */
export const printLink = ({ url, token }: Address): string => `${url.replace(/\/?$/, "/")}#${token}`;

export function parseLink(link: string): Result<Address> {
  const [, url, token] = /^(https?:\/\/[^\s#?]+)#([\w-]+)$/i.exec(link.trim()) ?? [];
  if (!url || !token) return invalid("That is not a castlog link. One looks like http://host:port/#token.");
  return E.right({ url: url.replace(/\/?$/, "/"), token });
}
