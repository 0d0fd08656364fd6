/** Lets the reader guess. The guess stays marked beside the explanation. */
export function enablePrediction(box: HTMLElement): void {
  const guesses = [...box.querySelectorAll<HTMLButtonElement>('.guesses button')];
  for (const guess of guesses) {
    guess.disabled = false;
    guess.onclick = () => {
      for (const other of guesses) other.ariaPressed = String(other === guess);
      const right = guess.value === box.dataset.answer;
      box.querySelector('.verdict')!.textContent = right ? 'That’s it.' : 'Not quite.';
      box.querySelector('details')!.open = true;
    };
  }
}
