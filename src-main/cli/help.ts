import { description, version } from '../../package.json';
import type { Command } from './command';

export const VERSION = version;

function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

export async function overview(
  commands: Record<string, () => Promise<{ command: Command }>>,
): Promise<string> {
  const rows = await Promise.all(
    Object.entries(commands).map(async ([name, load]) => [name, (await load()).command.summary] as const),
  );
  return [
    'Usage: riposte COMMAND [OPTIONS] [FILE]',
    `${description}.`,
    columns(rows),
    'With no FILE, or "-", a command reads standard input. "riposte COMMAND --help" lists its options.',
    'Exit status: 0 done; 1 a proof or claim does not hold; 2 bad input or usage; 3 out of reach; 70 an internal error.',
  ].join('\n\n');
}

export function commandHelp(name: string, { usage, summary, options, details }: Command): string {
  const rows = Object.entries(options).map(
    ([long, { short, value, help }]) =>
      [`${short ? `-${short}, ` : ''}--${long}${value ? ` ${value}` : ''}`, help] as const,
  );
  return [
    `Usage: riposte ${name} ${usage}`,
    `${summary}.`,
    columns([...rows, ['-h, --help', 'Show this help']]),
    ...(details ? [details] : []),
  ].join('\n\n');
}
