import { hits, readings } from './numbers';
import { entries, keep, watch } from './progress';

export function enableQuestion(form: HTMLFormElement): void {
  const { question: key = '', tolerance, share } = form.dataset;
  const field = form.elements.namedItem('answer') as HTMLInputElement | RadioNodeList;
  const replies = [...form.querySelectorAll<HTMLElement>('.reply')];
  const named = (when: string): HTMLElement | undefined =>
    replies.find(({ dataset }) => dataset.when === when);

  function replyTo(text: string): HTMLElement | undefined {
    if (tolerance === undefined) return named(text);
    const values = readings(text, share !== undefined);
    const near = ({ dataset }: HTMLElement): boolean =>
      hits(values, { answer: Number(dataset.when), tolerance: Number(tolerance) });
    return values.length ? (replies.find(near) ?? named('other')) : undefined;
  }

  function show(reply?: HTMLElement): void {
    for (const other of replies) other.hidden = other !== reply;
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    const reply = replyTo(field.value);
    show(reply ?? named('unread'));
    if (reply) keep(key, field.value, reply.matches('.right'));
  };
  form.oninput = () => show();
  form.querySelector('fieldset')!.disabled = false;

  let shown: string | undefined;
  watch(() => {
    const entry = entries()[key];
    form.toggleAttribute('data-solved', Boolean(entry?.done));
    // An answer that is being typed outlasts a change to some other entry.
    if (entry?.at === shown) return;
    shown = entry?.at;
    if (entry) field.value = entry.text;
    else form.reset();
    show(entry && replyTo(entry.text));
  });
}
