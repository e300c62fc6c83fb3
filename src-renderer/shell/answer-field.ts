import { app, send } from '../state.svelte';
import { textField } from '../widgets/text-field.svelte';

/** For an answer that is typed and then given. Until then, the study keeps its text under the field's name. */
export const answerField = (name: () => string): ReturnType<typeof textField> =>
  textField({
    value: () => app.unfinished[name()]?.text ?? '',
    subject: name,
    isLive: true,
    report: (text, stroke) => send('setUnfinished', { field: name(), text, stroke }),
  });
