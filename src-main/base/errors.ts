/** The input is no game, or the request makes no sense. The message is written for the user. */
export class InputError extends Error {
  override name = 'InputError';
}

/** An exact answer would pass a stated limit. The message says which. */
export class OutOfReachError extends Error {
  override name = 'OutOfReachError';
}

export class CancelledError extends Error {
  override name = 'CancelledError';
}
