// A NATS message holds a megabyte, and a commit may be far larger. Such a commit is zipped and stored in parts, on a
// subject beside its log. Only then is one message appended to the log, which names those parts. So the append is as
// atomic as any other, and parts that no message names are never read.

import { promisify } from "node:util";
import { crc32, gunzip, gzip } from "node:zlib";
import { Count, list, parseAs, shape } from "@castlog/core";
import type { Link } from "./link.ts";

/** Leaves room for headers under the 1 MiB that a message holds. */
export const MESSAGE_BYTES = 1_000_000;

const InParts = shape({ parts: list(Count) });
const START = '{"v":2,"type":"InParts",';

export const isLarge = (text: string): boolean =>
  text.length * 3 > MESSAGE_BYTES && Buffer.byteLength(text) > MESSAGE_BYTES;

/** Stores the parts, and gives the message that stands for the commit. */
export async function storeParts({ js, prefix }: Link, table: string, text: string): Promise<string> {
  const zipped = await promisify(gzip)(text, { level: 1 });
  const parts: number[] = [];
  for (let start = 0; start < zipped.length; start += MESSAGE_BYTES)
    parts.push((await js.publish(`${prefix}.log.${table}.part`, zipped.subarray(start, start + MESSAGE_BYTES))).seq);
  // After a restore, other parts may take the same places. The checksum then tells the two messages apart.
  return `${START}"bytes":${zipped.length},"crc":${crc32(zipped)},"parts":${JSON.stringify(parts)}}`;
}

/** The last commit of a log is read again before every look at the table, so the latest large one is kept. */
const latest = new WeakMap<Link, { readonly message: string; readonly text: string }>();

export const remember = (link: Link, message: string, text: string): void => void latest.set(link, { message, text });

export const standsForParts = (message: string): boolean => message.startsWith(START);

/** The commit that a message of the log holds or stands for. */
export async function textOf(link: Link, message: string): Promise<string> {
  if (!standsForParts(message)) return message;
  const known = latest.get(link);
  if (known?.message === message) return known.text;
  const zipped: Uint8Array[] = [];
  for (const seq of parseAs(InParts.is, message)?.parts ?? []) {
    const part = await link.jsm.streams.getMessage(link.stream, { seq });
    if (!part) throw new Error(`message ${seq}, which is part of a commit, is missing`);
    zipped.push(part.data);
  }
  const text = String(await promisify(gunzip)(Buffer.concat(zipped)));
  remember(link, message, text);
  return text;
}
