// Apart from the validators, so that the frame's bundle does not carry them.

export const MAX_LOG_LENGTH = 1000;
export const MAX_LOGS_PER_BATCH = 50;
export const MAX_SCENE_ARGS_LENGTH = 100_000;
/** Variables, and the tags and properties of one object. */
export const MAX_INSPECTED = 200;
