import { fstatSync } from 'node:fs';

/*
 * The command line reads and writes file descriptors directly. That starts faster than Node's streams, and
 * blocks when a pipe is full, so memory stays flat.
 */
export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Waits out a descriptor that another process has left in non-blocking mode. */
export function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/** The descriptor's stream, if it is a terminal. The cheap test is first, since Node makes a stream on first use. */
export function terminalAt(descriptor: number): NodeJS.WriteStream | undefined {
  if (process.platform !== 'win32' && !fstatSync(descriptor).isCharacterDevice()) return undefined;
  if (!process.getBuiltinModule('node:tty').isatty(descriptor)) return undefined;
  return descriptor === STDERR ? process.stderr : process.stdout;
}
