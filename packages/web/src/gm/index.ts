export { LobbyScreen } from "./lobby.tsx";
export { GmScreen } from "./screen.tsx";
