import type { commands } from '../../../src-main/games/sum/commands';
import { senderFor } from '../editor';

export const sendToSum = senderFor<typeof commands>('sum');
