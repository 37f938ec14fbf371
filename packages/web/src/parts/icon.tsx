import type { IconNode } from "lucide";
import { type ButtonHTMLAttributes, h, type JSX } from "preact";

/** It is never the only sign, so a screen reader passes over it. */
export const Icon = ({ of }: { of: IconNode }): JSX.Element => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    {of.map(([tag, attributes]) => h(tag, attributes))}
  </svg>
);

type IconButtonProps = { icon: IconNode; label: string } & Omit<ButtonHTMLAttributes, "icon" | "role">;

export const IconButton = ({ icon, label, ...others }: IconButtonProps): JSX.Element => (
  <button type="button" class="quiet square" aria-label={label} title={label} {...others}>
    <Icon of={icon} />
  </button>
);

/** The key that presses the button that it is in. */
export const Key = ({ of }: { of: string | number }): JSX.Element => (
  <kbd>
    <span aria-hidden="true">{of}</span>
  </kbd>
);
