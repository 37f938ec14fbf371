import { once } from "node:events";
import { printable, type Tone } from "@castlog/core";
import picocolors from "picocolors";

type Colors = ReturnType<typeof picocolors.createColors>;

const { env, stdout, stderr, stdin } = process;

/** Colour only on a terminal that wants it. */
export const color: Colors = picocolors.createColors(
  !env.NO_COLOR &&
    (Boolean(env.FORCE_COLOR && env.FORCE_COLOR !== "0") || (stdout.isTTY === true && env.TERM !== "dumb")),
);

const TONES = { great: "cyan", good: "green", bad: "yellow", dire: "red" } as const;

export const toned = (tone: Tone | undefined, words: string): string => (tone ? color[TONES[tone]](words) : words);

/** A ruling's line, its number in the colour of its outcome. Whatever a log holds, it reaches the terminal as text. */
export const sentence = (line: string, tone?: Tone): string =>
  printable(line).replace(/^#\d+/, (number) => color.bold(toned(tone, number)));

export async function write(text: string): Promise<void> {
  if (!stdout.write(text)) await once(stdout, "drain");
}

let layOut = (line: string): string => line;

/** From now on, each printed line goes through this first. */
export function printThrough(change: typeof layOut): void {
  layOut = change;
}

export const print = (lines: readonly string[]): Promise<void> =>
  write(lines.map((line) => `${layOut(line)}\n`).join(""));

export const warn = (line: string): void => void stderr.write(`${printable(line)}\n`);

export const isInteractive = (): boolean => stdin.isTTY === true && stdout.isTTY === true;

export type Ask = (question: string) => Promise<string>;

export const ask: Ask = async (question) => {
  const { createInterface } = await import("node:readline/promises");
  const prompt = createInterface({ input: stdin, output: stdout });
  const answer = await Promise.race([prompt.question(question).catch(() => ""), once(prompt, "close").then(() => "")]);
  prompt.close();
  return answer;
};

/** Resolves at Ctrl+C, or when the process is asked to end. */
export const interrupted = (): Promise<unknown> => Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
