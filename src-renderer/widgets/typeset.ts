import katex from 'katex';
import 'katex/dist/katex.min.css';
import type { Attachment } from 'svelte/attachments';

const MACROS = { '\\one': '\\htmlClass{player-1}{#1}', '\\two': '\\htmlClass{player-2}{#1}' };

/** A formula may be a user's own, so a faulty one is shown as typed, and only the players' colours are trusted. */
export const typeset =
  (formula: string, displayMode = false): Attachment<HTMLElement> =>
  (element) =>
    katex.render(formula, element, {
      displayMode,
      macros: { ...MACROS },
      strict: false,
      throwOnError: false,
      maxSize: 8,
      trust: (use) => use.command === '\\htmlClass' && /^player-[12]$/.test(use.class),
    });
