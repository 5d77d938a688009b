// Return the [start, end], in code points, of the text that is selected within a container, or null. The offsets come
// from the pieces of text that the selection touches; the tags between them have none.
function selectedExtent(container) {
  const selection = getSelection();
  if (selection.isCollapsed || !container) return null;
  const range = selection.getRangeAt(0);
  const pieces = [...container.querySelectorAll("span")].filter((piece) => "start" in piece && range.intersectsNode(piece));
  if (!pieces.length) return null;
  const offset = (piece, node, within, otherwise) =>
    piece.start + [...piece.textContent.slice(0, node === piece.firstChild ? within : otherwise)].length;
  return [offset(pieces[0], range.startContainer, range.startOffset, 0), offset(pieces.at(-1), range.endContainer, range.endOffset, Infinity)];
}
