/** A file's bytes as text, without a byte order mark. Throws, naming the file, unless they are UTF-8 text. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const refusal = `${name} is not UTF-8 text. Save it as plain text with the UTF-8 encoding.`;
  if (bytes.includes(0)) throw new Error(refusal);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(refusal, { cause });
  }
}
