// Judges a challenge from its figure's readouts, as the student works.
import { untrack } from 'svelte';
import { defaultsOf } from '../figure/definition';
import type { Figure } from '../figure/figure.svelte';
import { figureFor, standing, type Rules } from './challenge';
import { wakeWhenNear } from './instruments';
import { entries, keep, watch } from './progress';

export function enableChallenge(section: HTMLElement): void {
  const key = section.dataset.challenge!;
  const rules: Rules = JSON.parse(section.dataset.rules!);
  const part = (selector: string): HTMLElement => section.querySelector(selector)!;
  const goals = section.querySelectorAll('.goals > li');

  function judge(figure: Figure): void {
    const { definition, values, scene, status, state } = figure;
    if (status !== 'ready') return;
    const { met, strayed, solved } = standing(definition, rules, values, scene);
    goals.forEach((goal, i) => {
      const { value, format } = definition.readouts[rules.goals[i].readout];
      goal.classList.toggle('met', met[i]);
      goal.lastElementChild!.textContent = `now ${format(value(scene))}${met[i] ? ', met' : ''}`;
    });
    const labels = strayed.map((name) => definition.params[name].label);
    const start = defaultsOf(definition);
    part('.strayed').hidden = !strayed.length;
    part('.strayed span').textContent = `It will not count while you change: ${labels.join('; ')}.`;
    part('.strayed button').onclick = () =>
      figure.set(Object.fromEntries(strayed.map((name) => [name, start[name]])));
    if (solved && !entries()[key]?.done) untrack(() => keep(key, state, true));
  }

  watch(() => {
    const done = section.toggleAttribute('data-solved', Boolean(entries()[key]?.done));
    part('.reply').hidden = part('.solved').hidden = !done;
  });
  wakeWhenNear(
    section,
    (parts) => ({ ...parts, definition: figureFor(parts.definition, rules) }),
    (figure) => {
      figure.open(entries()[key]?.text ?? '');
      $effect.root(() => {
        $effect(() => judge(figure));
      });
    },
  );
}
