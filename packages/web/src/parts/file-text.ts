/** A file's text, piece by piece. `progress` is told the share that has been read. */
export async function* piecesOf(file: Blob, progress?: (share: number) => void): AsyncGenerator<string> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let read = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    read += chunk.value.length;
    progress?.(read / file.size);
    yield chunk.value;
  }
}
