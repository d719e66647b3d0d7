import { once } from 'node:events';

/** A file must not be able to send control codes to the terminal. */
export function report(place: string, message: string): void {
  console.error(`chartline: ${place}${/^line \d/.test(message) ? ',' : ':'} ${message}`.replace(/\p{Cc}/gu, ' '));
}

export function reportFailure(place: string, message: string): undefined {
  report(place, message);
  process.exitCode = 1;
}

export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}
