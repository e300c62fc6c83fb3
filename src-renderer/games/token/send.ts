import type { commands } from '../../../src-main/games/token/commands';
import { senderFor } from '../editor';

export const sendToToken = senderFor<typeof commands>('token');
