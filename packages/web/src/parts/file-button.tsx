import type { JSX } from "preact";
import { useRef } from "preact/hooks";

export function FileButton({
  label,
  picked,
}: {
  label: string;
  picked: (files: readonly File[]) => void;
}): JSX.Element {
  const ref = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => ref.current?.click()}>
        {label}
      </button>
      <input
        ref={ref}
        type="file"
        hidden
        multiple
        accept=".csv,.tsv,.txt,.xlsx,.jsonl,.json"
        onChange={({ currentTarget }) => {
          picked([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}
