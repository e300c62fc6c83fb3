import type { Attachment } from 'svelte/attachments';

/** Scrolls a list's current row into view, and only that list: the pane around it stays where it is. */
export const keepInView =
  (isCurrent: boolean): Attachment<HTMLElement> =>
  (row) => {
    const list = row.offsetParent;
    if (!isCurrent || !list) return;
    const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, lowest));
  };
