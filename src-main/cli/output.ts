import { writeSync } from 'node:fs';
import { EXIT, type Arguments } from '../base/flags';
import { fileError } from '../platform/node/file-error';
import { codeOf, STDERR, STDOUT, terminalAt, whenReady } from './descriptors';

const BUFFER_LENGTH = 2 ** 16;
const PROGRESS_EVERY_MS = 250;
const ERASE_LINE = '\r\x1b[K';

let pending = '';
let progressShown = false;
let progressDue = Date.now() + PROGRESS_EVERY_MS;

function write(descriptor: number, text: string): void {
  if (!text) return;
  // A Windows console reads raw bytes in its own code page. Node's stream hands it characters.
  const terminal = terminalAt(descriptor);
  if (terminal) return void terminal.write(text);
  const bytes = Buffer.from(text);
  try {
    for (let done = 0; done < bytes.length;) done += whenReady(() => writeSync(descriptor, bytes, done));
  } catch (error) {
    if (descriptor === STDERR) return;
    // The reader has all that it wants, as in `riposte solve | head`.
    if (codeOf(error) === 'EPIPE' || codeOf(error) === 'ECONNRESET') process.exit(EXIT.done);
    write(STDERR, `riposte: ${fileError('written', 'The output', error).message}\n`);
    process.exit(EXIT.badInput);
  }
}

export function flush(): void {
  if (progressShown) write(STDERR, ERASE_LINE);
  progressShown = false;
  write(STDOUT, pending);
  pending = '';
}

/** A line of results. It is buffered until `flush`, the next read, or the end. */
export function print(line: string): void {
  pending += `${line}\n`;
  if (pending.length > BUFFER_LENGTH) flush();
}

/** A line on standard error, which may be about a line of the input. */
export function complain(message: string, line?: number): void {
  flush();
  write(STDERR, `riposte: ${line ? `Line ${line}: ` : ''}${message}\n`);
}

/** Warns of each of these flags that was given. `where` completes "does not apply": "to a tournament". */
export function warnIgnored(args: Arguments, names: readonly string[], where: string): void {
  for (const name of names)
    if (args.flags[name] !== undefined) complain(`--${name} does not apply ${where}, and is ignored.`);
}

/** Shows progress on a terminal, once work has gone on long enough to need it. */
export function showProgress(fraction: number, stage: string): void {
  if (Date.now() < progressDue) return;
  progressDue = Date.now() + PROGRESS_EVERY_MS;
  if (pending) flush();
  if (!terminalAt(STDERR)) return;
  write(STDERR, `${ERASE_LINE}${stage}… ${Math.floor(fraction * 100)}%`);
  progressShown = true;
}
