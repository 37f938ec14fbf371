// The parts of the app that load once they are wanted, or once the first screen is up.
import { onDemand } from "../parts/loading.tsx";

export const DIALOGS = onDemand(() => import("./dialogs.ts"));
export const REPLAY = onDemand(() => import("../replay/live.tsx"));
