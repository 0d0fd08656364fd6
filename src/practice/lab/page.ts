// A lab in its page: the editor, the Run button, the verdict and the figure.
import { wakeWhenNear } from '../instruments';
import { entries, keep, watch } from '../progress';
import { Driver } from './driver';
import type { Editor } from './editor';
import type { Stage } from './lab';
import { Python } from './python';
import type { Verdict } from './session';
import { stageFor } from './stage';

type State = 'idle' | 'loading' | 'running' | 'passed' | 'failed';

function showVerdict(lab: HTMLElement, verdict: Verdict): void {
  for (const row of lab.querySelectorAll<HTMLElement>('[data-field]')) {
    const text = verdict[row.dataset.field as keyof Verdict];
    row.hidden = !text;
    row.lastElementChild!.textContent = String(text ?? '');
  }
}

export function enableLab(lab: HTMLElement): void {
  const part = <T extends HTMLElement>(selector: string): T => lab.querySelector<T>(selector)!;
  const { lab: key = '', python: folder = '' } = lab.dataset;
  const stage: Stage = JSON.parse(lab.dataset.drives!);
  const listing = part('.listing');
  const stub = listing.textContent;
  const [opener, runner, comparer] = ['.open', '.run', '.compare'].map(part<HTMLButtonElement>);
  const progress = part<HTMLProgressElement>('.loading');
  let editor: Editor | undefined;
  /** What the record held when this page last looked or wrote. */
  let kept = stub;

  const python = new Python(key.split('/')[0], folder, (bytes) => (progress.value = bytes));
  const driver = new Driver(python, (theirs, problem) => {
    lab.dataset.drawnBy = theirs ? 'student' : 'model';
    part('.drawn-by').textContent = theirs
      ? 'Drawn by your function.'
      : `Drawn by our function. ${problem ?? ''}`;
  });

  function enter(state: State, news: string, verdict: Verdict = {}): void {
    lab.dataset.state = state;
    progress.hidden = state !== 'loading';
    runner.ariaDisabled = String(state === 'running');
    part('.news').textContent = news;
    showVerdict(lab, verdict);
  }

  function save(code: string, passed = false): void {
    kept = code;
    keep(key, code, passed);
  }

  async function load(): Promise<boolean> {
    enter('loading', 'Loading Python…');
    try {
      await python.start();
      return true;
    } catch (error) {
      const advice = 'Check the connection and press Run. It also needs a recent browser.';
      enter('failed', `Python did not start. ${(error as Error).message} ${advice}`);
      return false;
    }
  }

  let running = false;
  async function run(): Promise<void> {
    if (running) return;
    running = true;
    const code = editor!.code;
    driver.drive(false);
    comparer.hidden = true;
    if (await load()) {
      enter('running', 'Running…');
      const verdict = await python
        .run(code)
        .catch(({ message }): Verdict => ({ problem: message }));
      const { problem, total } = verdict;
      if (!problem) save(editor!.code, true);
      enter(problem ? 'failed' : 'passed', problem ?? `Passed all ${total} cases.`, verdict);
      comparer.hidden = !total;
      compare(!total);
    }
    running = false;
  }

  function compare(ours: boolean): void {
    comparer.ariaPressed = String(ours);
    driver.drive(!ours);
  }

  async function open(): Promise<void> {
    opener.disabled = true;
    enter('loading', 'Loading the editor…');
    try {
      const { openEditor } = await import('./editor');
      editor = openEditor(part('.editor'), kept, { onchange: save, onrun: run });
    } catch {
      opener.disabled = false;
      return enter('failed', 'The editor did not load. Check the connection, and reload the page.');
    }
    listing.hidden = part('.closed').hidden = true;
    part('.opened').hidden = false;
    editor.focus();
    if ((await load()) && !running) enter('idle', 'Python is ready.');
  }

  opener.disabled = false;
  opener.onclick = open;
  runner.onclick = run;
  comparer.onclick = () => compare(comparer.ariaPressed !== 'true');
  watch(() => {
    const entry = entries()[key];
    lab.toggleAttribute('data-solved', Boolean(entry?.done));
    if ((entry?.text ?? stub) === kept) return;
    listing.textContent = kept = entry?.text ?? stub;
    if (editor) editor.code = kept;
  });
  wakeWhenNear(
    lab,
    (parts) => stageFor(parts, stage, driver.intercept),
    (figure) => (driver.figure = figure),
  );
}
