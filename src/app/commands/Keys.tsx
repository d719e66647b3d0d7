const SIGNS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Mod: /Mac/.test(navigator.userAgent) ? '⌘' : 'Ctrl',
};

export function keyWords(key: string): string {
  if (/^[A-Z]$/.test(key)) return `Shift+${key}`;
  return key
    .replace(/[A-Z]\w+/g, (part) => SIGNS[part] ?? part)
    .replace(/(?<=\+)\w$/, (letter) => letter.toUpperCase());
}

export function Keys({ keys }: { keys: readonly string[] | undefined }) {
  return keys?.[0] ? <kbd aria-hidden>{keyWords(keys[0])}</kbd> : null;
}
