import { Archive, Check, CircleAlert, type IconNode, Send, Wifi, WifiOff } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../parts/icon.tsx";
import { connected } from "./connection.ts";
import { justConfirmed } from "./orders.ts";
import { unsent, view } from "./seat.ts";

function connectionStatus(): [kind: string, icon: IconNode, text: string] {
  const refused = unsent.value.filter(({ refusal }) => refusal).length;
  const waiting = unsent.value.length - refused;
  if (!connected.value) return ["offline", WifiOff, waiting ? `Offline: ${waiting} to send` : "Offline"];
  if (view.value?.table.archived) return ["away", Archive, "Archived"];
  if (waiting) return ["sent", Send, "Sent…"];
  if (refused) return ["offline", CircleAlert, `${refused} not done`];
  return justConfirmed.value ? ["confirmed", Check, "Confirmed"] : ["live", Wifi, "Live"];
}

export function Status(): JSX.Element {
  const [kind, icon, text] = connectionStatus();
  return (
    <span class={`status ${kind}`} role={kind === "offline" ? "alert" : undefined}>
      <Icon of={icon} />
      <span>{text}</span>
    </span>
  );
}
