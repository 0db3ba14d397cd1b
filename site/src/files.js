// Lists the files that a user chose or dropped.

/** @typedef {{path: string, file: File}} UserFile */

/**
 * Lists a dropped file, or the files in a dropped folder.
 * @param {FileSystemEntry} entry
 * @param {number} depth how many folders may still be opened
 * @returns {Promise<UserFile[]>}
 */
async function filesIn(entry, depth) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // A folder's entries come in batches.
  for (let batch; depth > 0 && (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) {
    for (const inner of batch) files.push(...(await filesIn(inner, depth - 1)));
  }
  return files;
}

/** @param {FileList} files @returns {UserFile[]} */
export const withPaths = (files) => [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/**
 * Makes the whole page a drop target, while some element names the action in data-drop.
 * @param {(action: string, files: UserFile[]) => void} dropped
 */
export function acceptDrops(dropped) {
  /** @param {DragEvent} event */
  const accepted = (event) => {
    const action = event.dataTransfer?.types.includes("Files") && document.querySelector("[data-drop]")?.getAttribute("data-drop");
    if (action) event.preventDefault();
    return action;
  };
  document.addEventListener("dragover", accepted);
  document.addEventListener("drop", async (event) => {
    const action = accepted(event);
    if (!action || !event.dataTransfer) return;
    const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const plain = withPaths(event.dataTransfer.files);
    const folders = entries.some((entry) => entry.isDirectory);
    dropped(action, folders ? (await Promise.all(entries.map((entry) => filesIn(entry, 2)))).flat() : plain);
  });
}
