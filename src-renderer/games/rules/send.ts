import type { commands } from '../../../src-main/games/rules/commands';
import { senderFor } from '../editor';

export const sendToRules = senderFor<typeof commands>('rules');
