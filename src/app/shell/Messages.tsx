import { tell, useStore } from '../state/store';

export function Messages() {
  const messages = useStore((state) => state.messages);
  const failure = useStore(({ run }) => (run?.state === 'failed' ? run.message : null));
  const isBad = messages.some(({ kind }) => kind === 'error');
  return (
    <>
      {failure && (
        <p className="alert" role="alert">
          {failure}
        </p>
      )}
      {messages.length > 0 && (
        <div className={isBad ? 'messages alert' : 'messages'} role={isBad ? 'alert' : 'log'}>
          <ul tabIndex={0}>
            {messages.map(({ kind, text }, index) => (
              <li key={index} data-kind={kind}>
                {text}
              </li>
            ))}
          </ul>
          <button className="close" aria-label="Dismiss" onClick={() => tell()}>
            ×
          </button>
        </div>
      )}
    </>
  );
}
