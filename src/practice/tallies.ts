// Shows progress, and lets a student download, load or clear it.
import { download } from '../teach/download';
import { add, clear, entries, watch, whyUnsaved } from './progress';
import { MOST_BYTES, readRecord, writeRecord } from './record';

/** Fills in every `data-tally`, which lists the keys that it counts. */
function showTallies(): void {
  const record = entries();
  for (const tally of document.querySelectorAll<HTMLElement>('[data-tally]')) {
    const keys = tally.dataset.tally!.split(' ');
    const done = keys.filter((key) => record[key]?.done).length;
    tally.textContent = `${done} of ${keys.length}`;
    tally.classList.toggle('complete', done === keys.length);
  }
  for (const notice of document.querySelectorAll<HTMLElement>('.unsaved')) {
    notice.hidden = !whyUnsaved();
    notice.textContent = `${whyUnsaved()} Practice still works, but it cannot save your progress. Download it before you leave this page.`;
  }
}

async function load(file: File): Promise<string> {
  if (file.size > MOST_BYTES) throw new Error(`It is over ${MOST_BYTES / 1e6} MB.`);
  const loaded = readRecord(await file.text());
  add(loaded);
  return `Added the work in ${file.name} to yours. No code is run until you press Run.`;
}

export function enableTallies(box: HTMLElement): void {
  const part = <T extends HTMLElement>(selector: string): T => box.querySelector<T>(selector)!;
  const say = (news: string, fault = ''): void => {
    part('[role=status]').textContent = news;
    Object.assign(part('.refused'), { hidden: !fault, textContent: fault });
  };
  watch(showTallies);
  part<HTMLFieldSetElement>('fieldset').disabled = false;

  part('.save').onclick = () =>
    download(new Blob([writeRecord(entries())], { type: 'application/json' }), 'practice.json');
  const input = part<HTMLInputElement>('input');
  part('.load').onclick = () => input.click();
  input.onchange = async () => {
    const [file] = input.files!;
    if (!file) return;
    await load(file).then(say, ({ message }) =>
      say('', `${file.name} was not loaded. ${message} Your progress is as it was.`),
    );
    input.value = '';
  };
  part('.clear').onclick = () => {
    if (!confirm('Clear your answers, challenges and code for every paper?')) return;
    clear();
    say('Your progress is cleared.');
  };
}
