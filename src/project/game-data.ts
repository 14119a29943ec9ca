/** How much a game may keep with `setData`: the characters of all its keys and values. */
export const MAX_GAME_DATA_CHARS = 100_000;

/** Leaves out the entries that do not fit, so one huge value does not cost the high score. */
export function capGameData(data: Record<string, string>): Record<string, string> {
  let room = MAX_GAME_DATA_CHARS;
  const fitting = Object.entries(data).filter(([key, value]) => {
    const size = key.length + value.length;
    if (size > room) return false;
    room -= size;
    return true;
  });
  return Object.fromEntries(fitting);
}
