import { Check, Copy } from "lucide";
import type { JSX, RefObject } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./icon.tsx";

/** Copies what a text box holds. The newer clipboard API is missing on a home network's plain HTTP. */
export function CopyButton({
  from,
  text,
}: {
  from: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  text?: string;
}): JSX.Element {
  const [copied, setCopied] = useState<string>();
  const copy = (): void => {
    from.current?.select();
    if (document.execCommand("copy")) setCopied(text);
  };
  const isCopied = text !== undefined && copied === text;
  return (
    <button type="button" class="primary" disabled={!text} onClick={copy}>
      <Icon of={isCopied ? Check : Copy} />
      {isCopied ? "Copied" : "Copy"}
    </button>
  );
}
