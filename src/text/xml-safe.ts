const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** With a space for each character that XML 1.0 cannot hold even escaped, so that no offset moves. */
export function xmlSafe(text: string): string {
  return text.replace(NOT_XML, ' ');
}
