// A browser's own number input takes 1e2 for 100, and drops the sign of +5. These use the command line's readers.
import { HOUSE, printDuration, type Result, readHours, readNumber, type State } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";

interface NumberProps {
  readonly name: string;
  readonly value?: number | string;
  readonly required?: boolean;
  readonly autofocus?: boolean;
  /** By default, a whole number from 0 up. */
  readonly read?: (typed: string) => Result<unknown>;
  /** For one that takes signs or dice, which a phone's keypad of digits lacks. */
  readonly letters?: boolean;
}

const readWhole = (typed: string): Result<number> => readNumber(typed, "This");

/** The form cannot be sent while it holds what cannot be read, and says why. */
export const NumberInput = ({
  name,
  value,
  required,
  autofocus,
  read = readWhole,
  letters,
}: NumberProps): JSX.Element => (
  <input
    type="text"
    inputMode={letters ? undefined : "decimal"}
    name={name}
    defaultValue={value}
    required={required}
    autofocus={autofocus}
    onInput={({ currentTarget: input }) => {
      const result = input.value.trim() === "" && !required ? undefined : read(input.value);
      input.setCustomValidity(result && E.isLeft(result) ? result.left.message : "");
    }}
  />
);

const orZero = E.getOrElse(() => 0);

/** What a `NumberInput` holds. While it is empty or half typed, that is 0. */
export const wholeIn = (typed: string): number => orZero(readWhole(typed));
export const hoursIn = (typed: string): number => orZero(readHours(typed));

/** What to say beside the hours of a rest. */
export const restHelp = ({ settings }: State): string =>
  `A full rest is ${printDuration(HOUSE.number(settings, "full-rest"))} unbroken. For days of rest, write 7d.`;
