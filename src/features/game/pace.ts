/** The typing pause after which the game reloads. */
export const PAUSE_MS = 280;
/** The compiler gets a head start, so that its work is mostly done when the pause ends. */
export const HEAD_START_MS = 90;
