/** The typing pause after which code that does not build is told of. */
export const PAUSE_MS = 280;
/** The compiler starts this long after a key, and the game as soon as the code builds. */
export const HEAD_START_MS = 40;
