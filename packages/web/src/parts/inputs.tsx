// The two wrappers that every form's inputs come in.

import { Check } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useFollowing } from "./following.ts";
import { Icon } from "./icon.tsx";

interface LabelledProps {
  readonly label: string;
  readonly help?: string;
  readonly wide?: boolean;
  /** The table's value for the input, where that can change while the form is open. */
  readonly follows?: string;
  readonly children: ComponentChildren;
}

export const Labelled = ({ label, help, wide, follows = "", children }: LabelledProps): JSX.Element => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
  <label ref={useFollowing<HTMLLabelElement>(follows)} class={wide ? "field wide" : "field"}>
    <span>{label}</span>
    {children}
    {help && <small>{help}</small>}
  </label>
);

interface ChoiceProps {
  readonly name: string;
  readonly value?: string;
  readonly checked?: boolean;
  readonly radio?: boolean;
  readonly children: ComponentChildren;
}

export const Choice = ({ name, value, checked = false, radio, children }: ChoiceProps): JSX.Element => (
  <label ref={useFollowing<HTMLLabelElement>(checked)} class="choice">
    <input type={radio ? "radio" : "checkbox"} name={name} value={value} defaultChecked={checked} />
    <span>
      <Icon of={Check} />
      {children}
    </span>
  </label>
);

export const Choices = ({ legend, children }: { legend: string; children: ComponentChildren }): JSX.Element => (
  <fieldset>
    <legend>{legend}</legend>
    <div class="choices">{children}</div>
  </fieldset>
);
