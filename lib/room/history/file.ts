/** What an exported JSON file says that it is. */
export const ROOM_FILE = "threestone-room";
export const FIGHT_FILE = "threestone-fight";

/** Files are stored data: a later release must still open every earlier version. */
export const FILE_VERSION = 1;
