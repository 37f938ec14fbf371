import { blame, type Fault } from "@castlog/core";
import { printFault } from "@castlog/grammar";
import { previewLines } from "./order.ts";
import { print, warn } from "./terminal.ts";

export const EXIT = { refused: 1, invalid: 2, failed: 3 };

/** Tells the user in one line, and gives the exit status. */
export async function fail(error: Fault, json: boolean): Promise<number> {
  if (json) await print([JSON.stringify({ error: { ...error, message: printFault(error) } })]);
  else {
    if (error.preview) await print(previewLines(error.preview));
    if (error.lines) for (const line of error.lines) warn(line);
    else
      warn(
        error.preview
          ? `${error.message} Add --yes, or --confirm ${error.preview.token} to commit just this.`
          : printFault(error),
      );
  }
  return EXIT[blame(error)];
}
