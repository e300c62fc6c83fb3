import { untrack } from 'svelte';

/** A question for the main process, and its latest answer. A late answer to an earlier question is dropped. */
export class Inquiry<Question, Answer> {
  /** Stays on show while the next one is worked out, so that a quick change does not flicker. */
  last = $state.raw<{ question: Question; answer: Answer }>();
  status = $state<'working' | 'answered' | 'stopped'>('answered');
  private asked?: Question;

  constructor(private readonly request: (question: Question) => Promise<Answer | undefined>) {}

  /** Does nothing if this is the question already asked. */
  ask(question: Question): void {
    if (JSON.stringify(question) === JSON.stringify(this.asked)) return;
    this.asked = question;
    void this.retry();
  }

  async retry(): Promise<void> {
    const question = this.asked;
    if (!question) return;
    this.status = 'working';
    const answer = await this.request(question);
    if (question !== this.asked) return;
    this.last = answer === undefined ? undefined : { question, answer };
    this.status = answer === undefined ? 'stopped' : 'answered';
  }
}

/** For a component: asks again whenever the question changes. */
export function inquire<Question, Answer>(
  question: () => Question | undefined,
  request: (question: Question) => Promise<Answer | undefined>,
): Inquiry<Question, Answer> {
  const inquiry = new Inquiry(request);
  $effect(() => {
    const asked = question();
    if (asked !== undefined) untrack(() => inquiry.ask(asked));
  });
  return inquiry;
}
