// Runs inside the build's pages, where `results.ts` puts it. Its folder may be deleted at any time.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { Deserializer, Serializer } from 'node:v8';
import type { Progress } from '../math/progress.ts';

export const RESULTS = '.out/results';

type Work = (input: unknown, progress: Progress) => unknown;

// Node's own `serialize` would bring typed arrays back as views of the whole file.
function serialize(value: unknown): Buffer {
  const writer = new Serializer();
  writer.writeHeader();
  writer.writeValue(value);
  return writer.releaseBuffer();
}

function deserialize(bytes: Buffer): unknown {
  const reader = new Deserializer(bytes);
  reader.readHeader();
  return reader.readValue();
}

/** Does a piece of work once for each input. `source` must change whenever its code does. */
export const onDisk =
  (source: string, work: Work): Work =>
  (input, progress) => {
    const name = createHash('sha256').update(source).update(serialize(input)).digest('hex');
    const file = `${RESULTS}/${name}`;
    if (existsSync(file)) return deserialize(readFileSync(file));
    const result = work(input, progress);
    mkdirSync(RESULTS, { recursive: true });
    // A build beside this one must never read half a file.
    writeFileSync(`${file}.${process.pid}`, serialize(result));
    renameSync(`${file}.${process.pid}`, file);
    return result;
  };
