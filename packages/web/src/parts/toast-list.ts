// The few messages that are on show.
import type { Tone } from "@castlog/core";

export interface Toast {
  readonly lines: readonly string[];
  readonly tone?: Tone;
  readonly error?: boolean;
  /** A toast takes the place of one with the same topic. By default, that is its first line. */
  readonly topic?: string;
  readonly action?: { readonly label: string; readonly run: () => void; readonly offered?: () => boolean };
}

const MOST = 3;

export const topicOf = ({ topic, lines }: Toast): string | undefined => topic ?? lines[0];

/** Oldest first. When there are too many, a refusal is the last to go. */
export function withToast(shown: readonly Toast[], next: Toast): Toast[] {
  const others = shown.filter((one) => topicOf(one) !== topicOf(next) && one.lines[0] !== next.lines[0]);
  const leaving = others.length < MOST ? undefined : (others.find(({ error }) => !error) ?? others[0]);
  return [...others.filter((one) => one !== leaving), next];
}
