// The next ruling can go into the past, or be secret. While it will, every screen and dialog says so.

import { EyeOff, History } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../parts/icon.tsx";
import { placing } from "./orders.ts";

export function leaveMode(): void {
  placing.value = {};
}

export function ModeBanner({ children }: { children?: ComponentChildren }): JSX.Element | null {
  const { before, secret } = placing.value;
  if (before === undefined && !secret) return null;
  const how = [before !== undefined && `goes in before #${before}`, secret && "is secret"].filter(Boolean);
  return (
    <div class="banner mode" role="status">
      <Icon of={secret ? EyeOff : History} />
      <span>Your next ruling {how.join(", and ")}.</span>
      {children}
      <button type="button" onClick={leaveMode}>
        Cancel
      </button>
    </div>
  );
}
