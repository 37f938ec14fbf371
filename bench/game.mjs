/** The boardgame.io game, with the settings that suit it best. */
export const game = {
  name: "table",
  disableUndo: true,
  setup: () => ({}),
  turn: { activePlayers: { all: null } },
  moves: { act: { client: false, ignoreStaleStateID: true, move: ({ G }, change) => void Object.assign(G, change) } },
};
