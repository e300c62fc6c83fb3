import { fstatSync } from 'node:fs';

/*
 * The command line reads and writes file descriptors directly. That starts faster than Node's streams, and
 * blocks when a pipe is full, so memory stays flat.
 */
export const [STDIN, STDOUT, STDERR] = [0, 1, 2];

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

/** Tests the cheap condition first, since Node loads its terminal code on first use. */
export const stderrIsTerminal = (): boolean => fstatSync(STDERR).isCharacterDevice() && process.stderr.isTTY;
