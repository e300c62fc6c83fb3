import type { commands } from '../../../src-main/games/tree/commands';
import { senderFor } from '../editor';

export const sendToTree = senderFor<typeof commands>('tree');

let strokes = 0;

/** Names one spell of typing, which undoes as one. */
export const newStroke = (): number => ++strokes;
