// What a format has no place for, such as misère play, stands in a comment above the game:
// `# riposte: rules=any misere=true`. The names are those of the flags.
import { InputError } from '../base/errors';
import type { Settings } from './reading';
import { linesIn, quote } from './text';

const MARK = '# riposte:';

/** A spreadsheet may have put the line in quotes, with empty cells after it. */
const LINE = /^"?# riposte:(.*)/;
const WORD = /[^ \t,;|"]+/g;

const escaped = (value: string): string =>
  value.replace(/[ \t,;|"%]/g, (letter) => encodeURIComponent(letter));

const unescaped = (value: string): string =>
  value.replace(/%[0-7][\dA-F]/g, (code) => decodeURIComponent(code));

/** The line, or none if there is nothing to state. */
export function settingsLines(settings: Settings): string[] {
  const words = Object.entries(settings).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${escaped(value)}`,
  );
  return words.length > 0 ? [[MARK, ...words].join(' ')] : [];
}

/** Follows a file line by line. All its games are played alike, so a later line may only repeat the settings. */
export class StatedSettings {
  settings: Settings = {};
  private words = '';
  private isSettled = false;

  /** `isKnown` tells whether some game has such a setting. */
  constructor(private readonly isKnown: (name: string, value: string) => boolean) {}

  readLine(text: string, line: number): void {
    const words = LINE.exec(text)?.[1].match(WORD);
    if (!words) {
      this.isSettled ||= /^\s*[^#\s]/.test(text);
      return;
    }
    if (this.isSettled && words.join(' ') !== this.words)
      throw new InputError(
        `Line ${line}: ${quote(words.join(' '))} differs from the settings of the lines above. Put these games in a file of their own.`,
      );
    this.isSettled = true;
    this.words = words.join(' ');
    this.settings = Object.fromEntries(words.map((word) => this.settingIn(word, line)));
  }

  /** Reads a whole file, and gives it back with a blank line in place of the settings. */
  readText(text: string): string {
    if (!text.includes(MARK)) return text;
    let number = 0;
    for (const line of linesIn(text)) this.readLine(line, ++number);
    return text.replace(new RegExp(LINE, 'gm'), '');
  }

  /** What the user has chosen comes before what the file states. */
  under<Chosen extends Settings>(chosen: Chosen): Chosen {
    const open = Object.entries(this.settings).filter(([name]) => chosen[name] === undefined);
    return { ...chosen, ...Object.fromEntries(open) };
  }

  private settingIn(word: string, line: number): [name: string, value: string] {
    const [name, value = ''] = word.split(/=(.*)/);
    if (!this.isKnown(name, value))
      throw new InputError(`Line ${line}: ${quote(word)} is not a setting that this Riposte knows.`);
    return [name, unescaped(value)];
  }
}
