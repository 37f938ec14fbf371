import { allById, fault } from "@castlog/core";
import { Crosshair, X } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../../parts/icon.tsx";
import { seat } from "../../table/seat.ts";
import { pressRow } from "./hand.ts";

/** The targets that have been picked from the roster. */
export const Picked = ({ targets }: { targets: readonly string[] }): JSX.Element => (
  <div class="picked" role="status">
    <Icon of={Crosshair} />
    {allById(seat().state.casters, targets).map(({ id, name }) => (
      <button
        key={id}
        type="button"
        class="tag"
        tabIndex={-1}
        aria-label={`Leave out ${name}`}
        onClick={() => pressRow(id)}
      >
        <span>{name}</span> <Icon of={X} />
      </button>
    ))}
    {targets.length === 0 && <span class="muted">Pick its targets in the roster.</span>}
  </div>
);

export const NO_TARGET = fault("invalid", "Pick someone in the roster first.");
