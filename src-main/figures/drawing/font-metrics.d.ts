declare module 'virtual:font-metrics' {
  /** Advance widths in thousandths of an em, by code point. */
  const advances: Record<'regular' | 'bold', Partial<Record<number, number>>>;
  export default advances;
}
