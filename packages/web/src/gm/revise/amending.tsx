// The form that amends a ruling, put together from those of its steps.
import { type Command, type Step, same } from "@castlog/core";
import { Labelled } from "../../parts/inputs.tsx";
import type { Amending, Changes, Context } from "./roll-forms.tsx";
import { formFor } from "./step-forms.tsx";

/** Leaves out what is as it was, so that the amendment says only what the GM changed. */
function differing(step: Readonly<Record<string, unknown>>, changes: Changes): Changes {
  const blank = (value: unknown): boolean => !value || (typeof value === "object" && Object.keys(value).length === 0);
  const sorted = (value: unknown): unknown => (Array.isArray(value) ? value.toSorted() : value);
  return Object.fromEntries(
    Object.entries(changes).filter(
      ([key, value]) =>
        (key === "amount" && step.amount === undefined) ||
        !(key === "fields"
          ? blank(value)
          : same(sorted(step[key]), sorted(value)) || (blank(step[key]) && blank(value))),
    ),
  );
}

/** Of an import, one caster or Effect is amended at a time. */
function forRows(steps: readonly Step[], context: Context): Amending | undefined {
  const { rows, form: typed } = context;
  const row = rows[Number(typed?.get("row") ?? 0)];
  const step = row && steps[row.step];
  const form = step && formFor(step, context);
  if (!form) return undefined;
  return {
    inputs: (
      <>
        <Labelled label="Which to correct">
          <select name="row">
            {rows.map((one, i) => (
              <option key={one.step} value={i}>
                {one.name}
              </option>
            ))}
          </select>
        </Labelled>
        <div key={row.step}>{form.inputs}</div>
      </>
    ),
    read: (data) => ({ ...differing(step, form.read(data)), [row.of]: row.id }),
  };
}

/** Nothing, for a ruling that can only be struck. */
export function amendingOf(command: Command, context: Context): Amending | undefined {
  const steps = command.type === "batch" ? command.steps : [command];
  if (command.type === "batch" && steps.at(-1)?.type !== "cast") return forRows(steps, context);
  const forms = steps.flatMap((step) => {
    const form = formFor(step, context);
    return form ? { step, ...form } : [];
  });
  function read(data: FormData): Changes {
    const parts = forms.map((form) => {
      const all = form.read(data);
      const changes = differing(form.step, all);
      // With the targets beside them, the amounts replace the old ones, so one that was cleared is gone.
      return changes.amounts ? { ...changes, on: all.on } : changes;
    });
    const [first, second] = parts;
    return {
      ...first,
      ...second,
      fields: first?.fields || second?.fields ? { ...first?.fields, ...second?.fields } : undefined,
    };
  }
  return forms.length ? { inputs: <>{forms.map(({ inputs }) => inputs)}</>, read } : undefined;
}
