// The array methods of ES2023, for browsers before Safari 16 and Chrome 110. core-js would add
// several kB to every embed and again to its worker, since an embed can fetch nothing.
type Test = (value: unknown, index: number, all: unknown[]) => boolean;

const methods: ThisType<unknown[]> = {
  toSorted(compare?: (a: unknown, b: unknown) => number): unknown[] {
    return this.slice().sort(compare);
  },
  toReversed(): unknown[] {
    return this.slice().reverse();
  },
  toSpliced(...change: [number, number, ...unknown[]]): unknown[] {
    const copy = this.slice();
    copy.splice(...change);
    return copy;
  },
  with(index: number, value: unknown): unknown[] {
    if (index >= this.length || index < -this.length) throw new RangeError('Invalid index');
    const copy = this.slice();
    copy[index < 0 ? index + this.length : index] = value;
    return copy;
  },
  findLastIndex(test: Test): number {
    let i = this.length - 1;
    while (i >= 0 && !test(this[i], i, this)) i--;
    return i;
  },
  findLast(test: Test): unknown {
    return this[this.findLastIndex(test)];
  },
};

for (const { prototype } of [Array, Object.getPrototypeOf(Int8Array)])
  for (const [name, value] of Object.entries(methods))
    if (!prototype[name])
      Object.defineProperty(prototype, name, { value, writable: true, configurable: true });

export {};
