import type { Fault, Step } from "@castlog/core";
import { settingFields } from "@castlog/core";
import type { Listing } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import type { JSX } from "preact";
import { changedFields } from "../../parts/field-values.ts";
import { FieldInputs } from "../../parts/fields.tsx";
import { Form, Submit, stay, textOf } from "../../parts/form.tsx";
import { Labelled } from "../../parts/inputs.tsx";
import { toast } from "../../parts/toasts.tsx";
import { complain, send, whileOnline } from "../../table/orders.ts";
import { seat, unsent, view } from "../../table/seat.ts";

async function relist(call: TaskEither<Fault, Listing>): Promise<Fault | undefined> {
  const listed = await whileOnline(call);
  if (E.isLeft(listed)) return listed.left;
  if (view.value) view.value = { ...view.value, table: listed.right };
  toast({ lines: [`${listed.right.name} is ${listed.right.archived ? "archived" : "saved"}.`], topic: "own" });
  return undefined;
}

export function Settings(): JSX.Element {
  const { rules, state, table, calls } = seat();
  // As they will be once all that is waiting has been sent.
  const queued = unsent.value.flatMap(({ order: { command }, refusal }) =>
    command.type === "batch" && !refusal ? command.steps : [],
  );
  const settings = {
    ...state.settings,
    ...Object.fromEntries(queued.flatMap((step) => (step.type === "set" ? [[step.key, step.value]] : []))),
  };
  async function submit(data: FormData): Promise<Fault | undefined> {
    const steps = Object.entries(changedFields(data, settingFields(rules), settings)).map(
      ([key, value]): Step => ({ type: "set", key, value }),
    );
    return steps.length ? send({ command: { type: "batch", steps } }) : undefined;
  }
  return (
    <div class="halves">
      <section class="box stack settings">
        <h2>Rules</h2>
        <p class="muted">{rules.title}. A change is a ruling: it affects only later play, and can be undone.</p>
        <Form submit={submit} done={stay}>
          <FieldInputs fields={settingFields(rules)} values={settings} others="More settings" />
          <Submit>Save the settings</Submit>
        </Form>
      </section>
      <section class="box stack">
        <h2>This table</h2>
        <Form done={stay} submit={(data) => relist(calls.rename({ name: textOf(data, "name") }))}>
          <Labelled label="Name" help="Links keep working under a new name." follows={table.name}>
            <input type="text" name="name" required defaultValue={table.name} />
          </Labelled>
          <footer>
            {/* With a key of its own, the other button does not get the keyboard, and with it a second Enter. */}
            <button
              key={table.archived}
              type="button"
              onClick={async () => complain(await relist(calls.archive({ archived: !table.archived })))}
            >
              {table.archived ? "Restore from the archive" : "Archive"}
            </button>
            <button type="submit" class="primary">
              Rename
            </button>
          </footer>
        </Form>
      </section>
    </div>
  );
}
