import type { Preview } from "@castlog/core";
import type { Order } from "@castlog/protocol";
import type { JSX } from "preact";
import { close, Dialog } from "../../parts/dialog.tsx";
import { allOf, Form } from "../../parts/form.tsx";
import { Choice } from "../../parts/inputs.tsx";
import { openPreview, send } from "../../table/orders.ts";
import { Compared } from "./comparison.tsx";

/**
 * What a revision would do. Only this is committed: if play has changed it meanwhile, a new preview comes instead.
 * Commit does not have the keyboard at first, so that a second Enter cannot commit what nobody has seen.
 */
export function PreviewDialog({
  order,
  preview,
  changed,
}: {
  order: Order;
  preview: Preview;
  changed: boolean;
}): JSX.Element {
  const dismiss = (): void => {
    if (openPreview.value?.preview === preview) openPreview.value = undefined;
  };
  const committed = (): void => {
    if (openPreview.value?.preview === preview) close();
    dismiss();
  };
  function submit(data: FormData): ReturnType<typeof send> {
    const keep = allOf(data, "keep").map(Number);
    return send(
      keep.length
        ? { ...order, keep: [...(order.keep ?? []), ...keep], confirm: false, dryRun: true }
        : { ...order, confirm: preview.token },
    );
  }
  return (
    <Dialog title="Before you revise" wide onClose={dismiss}>
      <Form submit={submit} done={committed}>
        {changed && (
          <p class="error" role="alert">
            Play has changed the result since your last preview. This is the new one.
          </p>
        )}
        <p class="muted">Everything after it is judged again with the same dice. Nothing is stored yet.</p>
        {preview.warnings.map((line) => (
          <p key={line} class="caution">
            <b>Look twice:</b> {line}
          </p>
        ))}
        <div class="choices">
          {preview.keepable.slice(0, 30).map((number) => (
            <Choice key={number} name="keep" value={String(number)}>
              Keep #{number}, waiving its cost
            </Choice>
          ))}
        </div>
        <Compared comparison={preview.comparison} />
        <details>
          <summary>The same in words</summary>
          <ul class="lines">
            {preview.lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </details>
        <footer class="reversed">
          <button type="submit" class="primary">
            Commit
          </button>
          <button type="button" onClick={dismiss}>
            Go back
          </button>
        </footer>
      </Form>
    </Dialog>
  );
}
