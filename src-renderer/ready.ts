import { connect } from './state.svelte';

/** The first snapshot, and the fonts: the tree is drawn on a canvas, which does not redraw when one arrives late. */
export const ready = Promise.all([
  connect(),
  document.fonts.load('1em Inter'),
  document.fonts.load('600 1em Inter'),
]);
