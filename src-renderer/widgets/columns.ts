// A table that scrolls sideways shows whole columns only, since a number that is cut off reads as another number.

export interface Columns {
  /** How many are in view at once. */
  readonly fitting: number;
  readonly width: number;
  /** The width of the row heads, which take up the pixels left over. */
  readonly head: number;
}

export function wholeColumns(room: number, count: number, leastWidth: number, leastHead: number): Columns {
  const fitting = Math.max(1, Math.min(count, Math.floor((room - leastHead) / leastWidth)));
  const width = Math.max(leastWidth, Math.floor((room - leastHead) / fitting));
  return { fitting, width, head: fitting < count ? Math.max(leastHead, room - fitting * width) : leastHead };
}

/** The column at which a scroll from column `from` comes to rest: the next edge in its direction. */
export function restingColumn(from: number, scrollLeft: number, width: number): number {
  const passed = scrollLeft / width;
  // On a zoomed page, scrolling stops a pixel or so from where it was sent.
  const slack = 2 / width;
  return passed > from ? Math.ceil(passed - slack) : Math.floor(passed + slack);
}
