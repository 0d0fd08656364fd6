// The oldest browser that we serve, made by taking features away.

/** Runs in a page or a worker. */
function asSafari15() {
  const arrays = 'toSorted toReversed toSpliced with findLast findLastIndex';
  const lacking = [
    [Array.prototype, arrays],
    [Object.getPrototypeOf(Int8Array).prototype, arrays],
    [Array, 'fromAsync'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Map.prototype, 'getOrInsert getOrInsertComputed'],
    [Set.prototype, 'union intersection difference symmetricDifference'],
    [Set.prototype, 'isSubsetOf isSupersetOf isDisjointFrom'],
    [Promise, 'withResolvers try'],
    [Math, 'sumPrecise'],
    [RegExp, 'escape'],
    [URL, 'parse canParse'],
    [
      Object.getPrototypeOf(Object.getPrototypeOf([].values())),
      'map filter take drop flatMap reduce toArray forEach some every find',
    ],
    [globalThis.HTMLElement?.prototype ?? {}, 'popover'],
    [globalThis, 'OffscreenCanvas requestIdleCallback'],
  ];
  for (const [owner, names] of lacking) for (const name of names.split(' ')) delete owner[name];
}

/** A page's own scripts do not reach its workers, so each is made to start with the same. */
function withWorkers(setUp) {
  const blobOf = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  const first = blobOf(`(${setUp})()`);
  window.Worker = class extends Worker {
    constructor(url, options) {
      const files = [first, new URL(url, location.href)].map((file) => JSON.stringify(file));
      const code =
        options?.type === 'module'
          ? files.map((file) => `import ${file};`).join('')
          : `importScripts(${files})`;
      // Pagefind's worker finds its files from its own address.
      super(/pagefind/.test(url) ? url : blobOf(code), options);
    }
  };
}

export const makeOld = (page) =>
  page.addInitScript(`(${asSafari15})(); (${withWorkers})(${JSON.stringify(String(asSafari15))})`);
