import type { StepOf } from "@castlog/core";
import { capital, Healing } from "@castlog/core";
import type { JSX } from "preact";
import { Choice, Choices } from "./inputs.tsx";

export const HealingKinds = ({ kind = "magic" }: { kind?: string }): JSX.Element => (
  <Choices legend="By">
    {Healing.choices.map((one) => (
      <Choice key={one} radio name="kind" value={one} checked={one === kind}>
        {capital(one)}
      </Choice>
    ))}
  </Choices>
);

export const kindIn = (data: FormData): StepOf<"heal">["kind"] =>
  Healing.choices.find((kind) => kind === data.get("kind")) ?? "magic";
