// In studies of formats 1 and 2, all text was plain but for a lesson's mathematics. This escapes whatever would now be
// taken for markup, so that it looks as it did.
import { DISPLAY_MATHS, escapeDollars, hasMarkup, INLINE_MATHS, verbatim } from '../base/maths/text';

const QUOTED = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/g;
const MARKDOWN =
  /\\(?=[!-#%-/:-@[-`{-~])|\*|(?<![a-z\d])_|_(?![a-z\d])|(?<=^ *)[-+](?=\s)|(?<=^ *\d+)[.)](?=\s)/;
const MATHS_OR_MARKDOWN = new RegExp(
  `${DISPLAY_MATHS.source}|${INLINE_MATHS.source}|${MARKDOWN.source}`,
  'gim',
);

const lessonText = (text: string): string =>
  text.replace(MATHS_OR_MARKDOWN, (found) => (found.length > 1 ? found : `\\${found}`));

/** In an outline's quotes, a backslash before any letter was dropped. */
const outlineText = (text: string): string =>
  /^\s*[[{]/.test(text)
    ? text
    : text.replace(QUOTED, (name) =>
        name.replace(/\\(.)/g, (pair, next) => ('"\\'.includes(next) ? pair : next)),
      );

/** `holder` is the field of the object or list that the string is in. */
type Change = (text: string, field: string, holder: string) => string;

function mapStrings(value: unknown, change: Change, field = '', holder = ''): unknown {
  if (typeof value === 'string') return change(value, field, holder);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, field, holder));
  if (typeof value !== 'object' || value === null) return value;
  const own = 'kind' in value ? 'game' : field;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, mapStrings(item, change, name, own)]),
  );
}

export function keptPlain(study: unknown): unknown {
  const isProse = (field: string, holder: string): boolean =>
    field === 'title' || (field === 'text' && holder !== 'game');
  let hasMarkedName = false;
  const withProse = mapStrings(study, (text, field, holder) => {
    if (isProse(field, holder)) return holder === 'steps' ? lessonText(text) : verbatim(text);
    const read = field === 'text' ? outlineText(text) : text;
    hasMarkedName ||= read.split(/["\n]/).some(hasMarkup);
    return read;
  });
  if (!hasMarkedName) return withProse;
  // Lines of play refer to names, so either all are escaped or none.
  return mapStrings(withProse, (text, field, holder) => {
    if (isProse(field, holder)) return text;
    if (field !== 'text') return escapeDollars(text);
    return text.replace(new RegExp(`${QUOTED.source}|\\$`, 'g'), (found) =>
      found === '$' ? '\\$' : found.replaceAll('$', () => '\\\\$'),
    );
  });
}
