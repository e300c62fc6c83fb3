import { mount, unmount } from 'svelte';
import type { Drawing } from '../../src-main/core/picture';
import Printout from './Printout.svelte';

/** Puts the pages into the document, where only the printer sees them, and opens the system's dialog. */
export async function printPages(pages: readonly Drawing[]): Promise<void> {
  const sheet = new CSSStyleSheet();
  await sheet.replace(`@page { size: ${pages[0].width}px ${pages[0].height}px; margin: 0; }`);
  document.adoptedStyleSheets = [sheet];
  const printout = mount(Printout, { target: document.body, props: { pages } });
  addEventListener('afterprint', () => void unmount(printout), { once: true });
  print();
}
