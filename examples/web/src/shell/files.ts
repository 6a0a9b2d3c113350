/** Bytes: in base64, gzipped, and in the user's files. */

type Bytes = Uint8Array<ArrayBuffer>;

const MOST_BYTES = 8 << 20;

export class HugeFile extends Error {}

export function bytesOfBase64(text: string): Bytes {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

export function base64Of(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export async function gunzip(bytes: Bytes): Promise<Bytes> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .getReader();
  const pieces: Bytes[] = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    pieces.push(next.value);
    length += next.value.length;
    if (length > MOST_BYTES) throw new HugeFile();
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/** A file without its gzip, and in UTF-8 if it was in UTF-16, which the library does not read. */
export async function contentsOf(file: File): Promise<Bytes> {
  if (file.size > MOST_BYTES) throw new HugeFile();
  let bytes = new Uint8Array(await file.arrayBuffer());
  const begins = (first: number, second: number) => bytes[0] === first && bytes[1] === second;
  if (begins(0x1f, 0x8b)) bytes = await gunzip(bytes);
  if (!begins(0xff, 0xfe) && !begins(0xfe, 0xff)) return bytes;
  const decoder = new TextDecoder(begins(0xff, 0xfe) ? "utf-16le" : "utf-16be", { fatal: true });
  return new TextEncoder().encode(decoder.decode(bytes));
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  link.click();
}
