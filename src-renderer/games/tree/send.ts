import type { commands } from '../../../src-main/games/tree/commands';
import { senderFor } from '../editor';

export const sendToTree = senderFor<typeof commands>('tree');
