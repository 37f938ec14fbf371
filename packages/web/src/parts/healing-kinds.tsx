import type { StepOf } from "@castlog/core";
import { capital, Healing } from "@castlog/core";
import type { JSX } from "preact";
import { Chip } from "./fields.tsx";

export const HealingKinds = ({ kind = "magic" }: { kind?: string }): JSX.Element => (
  <fieldset>
    <legend>By</legend>
    <div class="chips">
      {Healing.choices.map((one) => (
        <Chip key={one} radio name="kind" value={one} checked={one === kind}>
          {capital(one)}
        </Chip>
      ))}
    </div>
  </fieldset>
);

export const kindIn = (data: FormData): StepOf<"heal">["kind"] =>
  Healing.choices.find((kind) => kind === data.get("kind")) ?? "magic";
