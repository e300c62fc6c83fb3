/** Limits on files. Those on games are in games/spec.ts. */

/** A file that is read whole. Streams of tournaments on the command line have no limit. */
export const MAX_FILE_BYTES = 256 * 2 ** 20;

export const MAX_DOT_BYTES = 16 * 2 ** 20;

/** Digits of one reward, before and after the decimal mark together. */
export const MAX_REWARD_DIGITS = 100;

/** How much of a file decides its format. */
export const LOOK_AHEAD_BYTES = 128 * 2 ** 10;

export const FILE_TOO_LARGE = `The file is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB.`;
