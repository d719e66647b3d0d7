const NEWLINE = 0x0a;

/**
 * Splits at line feeds only: `readline` also splits at U+2028, which JSON strings may hold. A line of more than `limit`
 * bytes is not held in memory, and comes as null.
 */
export async function* splitLines(stream: AsyncIterable<Buffer>, limit: number): AsyncGenerator<Buffer | null> {
  let [parts, size] = [[] as Buffer[], 0];
  const add = (part: Buffer) => ((size += part.length) <= limit ? parts.push(part) : (parts = []));
  const line = () => (size <= limit ? Buffer.concat(parts) : null);
  for await (let chunk of stream) {
    for (let end; (end = chunk.indexOf(NEWLINE)) >= 0; chunk = chunk.subarray(end + 1)) {
      add(chunk.subarray(0, end));
      yield line();
      [parts, size] = [[], 0];
    }
    add(chunk);
  }
  yield line();
}
