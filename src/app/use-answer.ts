import { useEffect, useEffectEvent, useState } from 'react';

interface Answer<T> {
  value?: T;
  error?: Error;
  /** The last value, which may be for an earlier key. */
  latest?: T;
}

/** Asks again whenever `key` changes. The latest request wins, and a null key asks nothing. */
export function useAnswer<T>(key: unknown, ask: (signal: AbortSignal) => Promise<T>): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T> & { key?: unknown }>({});
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    if (key === null) return;
    const asking = new AbortController();
    const keep = (result: Answer<T>) => asking.signal.aborted || setAnswer({ key, ...result });
    askNow(asking.signal).then(
      (value) => keep({ value, latest: value }),
      (error: Error) => keep({ error }),
    );
    return () => asking.abort();
  }, [key]);
  return answer.key === key ? answer : { latest: answer.latest };
}
