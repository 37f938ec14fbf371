// Files that are dropped on the page, or picked. The code that reads them loads only then.

import type { RemoteLobby } from "@castlog/client";
import { useEffect } from "preact/hooks";
import { onDemand, withPart } from "../../parts/loading.tsx";

const FILES = onDemand(() => import("./files.tsx"));

export const openImport = (): Promise<void> => withPart(FILES, (files) => files.openImport());

export const openFiles = (chosen: readonly File[], lobby: RemoteLobby): Promise<void> =>
  withPart(FILES, (files) => files.openChosen(chosen, lobby));

export function useDrop(lobby: RemoteLobby): void {
  useEffect(() => {
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") void openFiles([...event.dataTransfer.files], lobby);
    };
    addEventListener("dragover", handle);
    addEventListener("drop", handle);
    return () => {
      removeEventListener("dragover", handle);
      removeEventListener("drop", handle);
    };
  }, []);
}
