import { printOrder } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { Dialog } from "../../parts/dialog.tsx";
import { toast } from "../../parts/toasts.tsx";
import { underWay } from "../../table/orders.ts";
import { seat } from "../../table/seat.ts";

/** While a long revision is judged. It lies over everything, since nothing else happens at the table until it is done. */
export function Progress(): JSX.Element | null {
  const { calls, rules, state } = seat();
  if (!underWay.value) return null;
  const { order, share } = underWay.value;
  const cancel = async (): Promise<void> => {
    const answer = await calls.withdraw({ id: order.id })();
    const isInTime = E.isRight(answer) && answer.right.withdrawn;
    toast({ lines: [isInTime ? "Cancelled. Nothing was changed." : "It was too late to cancel."], topic: "own" });
  };
  return (
    <Dialog title="Judging what followed" onClose={cancel}>
      <p>{printOrder(rules, state, order)}</p>
      <progress value={share} aria-label="Rulings judged again" />
      <footer>
        <button type="button" onClick={cancel}>
          Cancel
        </button>
      </footer>
    </Dialog>
  );
}
