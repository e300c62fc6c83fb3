import type { commands } from '../../../src-main/games/thrones/commands';
import { senderFor } from '../editor';

export const sendToThrones = senderFor<typeof commands>('thrones');
