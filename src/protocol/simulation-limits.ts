// Apart from the schemas, so that the scripts that run beside games need not bundle a validator.

export const MAX_MESSAGE_LENGTH = 2000;
export const MAX_REPLAY_SPEED = 16;
export const MAX_PATHS = 60;
export const MAX_PATH_POINTS = 400;
