import type { Fault, Result } from "@castlog/core";
import { shape, text } from "@castlog/core";
import type { Lobby, TextStream } from "@castlog/protocol";
import { CALLS } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import { callOverHttp, post } from "./http.ts";
import { parseLink } from "./link.ts";
import type { Live } from "./live.ts";
import { type Options, type RemoteTable, remoteTable } from "./table.ts";
import type { Body } from "./transport.ts";

export interface RemoteLobby extends Lobby {
  table(name?: string, as?: string): RemoteTable;
  /** Sends a file as it is, which a browser can do without reading it into memory. */
  upload(file: Body, name?: string): ReturnType<Lobby["import"]>;
  /** For the host's link: has the server listen on its networks too, and gives the address for other devices. */
  letPhonesIn(): TaskEither<Fault, { readonly url: string }>;
}

/** The tables behind a link. Nothing is sent until the first call. */
export const connect = (link: string, options: Options = {}): Result<RemoteLobby> =>
  pipe(
    parseLink(link),
    E.map((address): RemoteLobby => {
      const lives = new Set<Live>();
      const upload: RemoteLobby["upload"] = (file, table) =>
        post({ ...address, table }, "import", file, CALLS.create.result.is);
      return {
        tables: (params) => callOverHttp(address, "tables", params),
        create: (params) => callOverHttp(address, "create", params),
        table: (table, as) => remoteTable({ ...address, table, as }, options, lives),
        upload,
        letPhonesIn: () => post(address, "lan", "{}", shape({ url: text(2000) }).is),
        import: (lines, name) => async () => {
          let failure: E.Left<Fault> | undefined;
          const body = streamOf(lines, (left) => {
            failure = left;
          });
          const uploaded = await upload(body, name)();
          return failure ?? uploaded;
        },
        async close() {
          for (const live of lives) live.close();
        },
      };
    }),
  );

/** It ends early where the lines fail. The server then refuses the export as cut short. */
function streamOf(lines: TextStream, failed: (left: E.Left<Fault>) => void): ReadableStream<Uint8Array> {
  const iterator = lines[Symbol.asyncIterator]();
  const encoder = new TextEncoder();
  return new ReadableStream({
    async pull(controller) {
      const next = await iterator.next();
      if (!next.done && typeof next.value === "string") return controller.enqueue(encoder.encode(`${next.value}\n`));
      if (!next.done && typeof next.value !== "string") failed(next.value);
      controller.close();
    },
  });
}
