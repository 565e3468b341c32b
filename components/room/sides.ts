/** The sides that the app's forms start from. */
export const PLAYERS_SIDE = "Party";
export const NPCS_SIDE = "Foes";
