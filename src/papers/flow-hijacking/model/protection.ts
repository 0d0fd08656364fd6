// The two losses, and the signed gradient steps that both are given. Constants are from the authors' code.
import { addScaled, filled, zeros, type Vector } from '../../../math/linear';
import type { Pair } from '../../../math/mixture';
import { stream, type Random } from '../../../math/random';
import { remember } from '../../../math/remember';
import { clamp } from '../../../math/scalar';
import { attend, project, promptsOf, read, USUAL, type Editor, type Prompt } from './editor';
import { OWNER } from './flow';
import { added, LOGO, TOKEN_PIXELS, TOKENS, type Picture } from './pictures';

export const BUDGET = 0.1;
/** Grain at the authors' budget shows on a cartoon's flat backdrop. */
export const FAINT = BUDGET / 2;
export const STEPS = 200;
export const LAMBDA = 0.005;
const STRIDE = 0.005;
const SCENE_CHANCE = 1 / 6;

/** Both losses are linear in v and ρ, so each is known by its slopes g = ∂L/∂v and h = ∂L/∂ρ. */
export type Loss = (editor: Editor, prompt: Prompt) => { g: Pair; h: number };

/** L = ρ */
export const suppress: Loss = () => ({ g: [0, 0], h: 1 });

/** L = λ(1 − ρ) + MSE(v, v_anchor) − MSE(v, v_clean) */
export const hijack: Loss = (editor, prompt) => {
  const [clean, anchor] = [OWNER, LOGO].map((k) => read(editor, editor.pictures[k], prompt).v);
  return { g: [clean[0] - anchor[0], clean[1] - anchor[1]], h: -LAMBDA };
};

/** The loss's gradient in each token's value and key. */
export function tokenGradients(
  tokens: number[][],
  prompt: Prompt,
  { g, h }: ReturnType<Loss>,
): Vector[] {
  const { attention, share, v } = attend(tokens, prompt);
  return attention.map((a, j) => {
    const logit =
      a * (g[0] * (tokens[j][0] - v[0]) + g[1] * (tokens[j][1] - v[1]) + h * (1 - share));
    return [a * g[0], a * g[1], logit * prompt.query[0], logit * prompt.query[1]];
  });
}

/**
 * Moves one token's δ a step against the gradient, in place, and returns the token's new value and
 * key. Both passes share a loop, because every move of a handle repeats this 1,600 times.
 */
function stepToken(
  delta: Vector,
  clean: Vector,
  map: Vector,
  gradient: Vector,
  epsilon: number,
  stride: number,
): Vector {
  const [g0, g1, g2, g3] = gradient;
  let [valueX, valueY, keyX, keyY] = [0, 0, 0, 0];
  for (let i = 0; i < TOKEN_PIXELS; i++) {
    const w0 = map[i];
    const w1 = map[i + TOKEN_PIXELS];
    const w2 = map[i + 2 * TOKEN_PIXELS];
    const w3 = map[i + 3 * TOKEN_PIXELS];
    const slope = g0 * w0 + g1 * w1 + g2 * w2 + g3 * w3;
    delta[i] = clamp(delta[i] - stride * Math.sign(slope), -epsilon, epsilon);
    const pixel = clean[i] + delta[i];
    valueX += w0 * pixel;
    valueY += w1 * pixel;
    keyX += w2 * pixel;
    keyY += w3 * pixel;
  }
  return [valueX, valueY, keyX, keyY];
}

export interface Protection {
  delta: Picture;
  photo: Picture;
  /** The photo's values and keys, before the first step and after each. */
  history: number[][][];
}

/** Chooses the prompts for one step. */
export type Draw = (random: Random) => Prompt[];

/** One prompt a step: the hat, or now and then the scene. */
export function hatOrScene(theta: number): Draw {
  const { attribute, scene } = promptsOf(theta);
  return ({ uniform }) => [uniform() < SCENE_CHANCE ? scene : attribute];
}

export function protect(
  editor: Editor,
  loss: Loss,
  seed: number,
  { epsilon = BUDGET, draw = hatOrScene(USUAL.theta), steps = STEPS, stride = STRIDE } = {},
): Protection {
  const clean = editor.pictures[OWNER];
  const slopesOf = remember((prompt: Prompt) => loss(editor, prompt));
  const random = stream(seed, 'prompts');
  const delta = filled(TOKENS, () => zeros(TOKEN_PIXELS));
  const history = [project(editor, clean)];
  for (let step = 0; step < steps; step++) {
    const [gradients, ...others] = draw(random).map((prompt) =>
      tokenGradients(history[step], prompt, slopesOf(prompt)),
    );
    history.push(
      gradients.map((gradient, j) => {
        for (const other of others) addScaled(gradient, other[j]);
        return stepToken(delta[j], clean[j], editor.maps[j], gradient, epsilon, stride);
      }),
    );
  }
  return { delta, photo: added(clean, delta), history };
}

/** The owner's photo with the whole budget spent on coin flips. */
export function speckled({ pictures }: Editor, seed: number, epsilon: number): Picture {
  const { integer } = stream(seed, 'speckle');
  return pictures[OWNER].map((token) =>
    token.map((pixel) => pixel + epsilon * (2 * integer(2) - 1)),
  );
}
