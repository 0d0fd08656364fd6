/** The oldest browsers that the site serves: the first of each with CSS's `:has()`. */
export const OLDEST = { Safari: '15.4', Chrome: '105', Firefox: '121' };

export const OLDEST_NAMED = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
  Object.entries(OLDEST).map((browser) => browser.join(' ')),
);

const TOO_OLD = `This browser is too old to run the figure, so it is a still picture. It needs ${OLDEST_NAMED}, or newer.`;

/** Marks a page whose figures may wake, or else says why not. Any browser must parse it: ES5 only. */
export const admission = `if (window.CSS && CSS.supports('selector(:has(a))') && [].at && Object.hasOwn && window.structuredClone)
  document.documentElement.classList.add('scripted');
else addEventListener('DOMContentLoaded', function () {
  [].forEach.call(document.querySelectorAll('[data-figure] > figcaption'), function (title) {
    title.insertAdjacentHTML('afterend', '<p class="notice" role="alert">${TOO_OLD}</p>');
  });
});`;
