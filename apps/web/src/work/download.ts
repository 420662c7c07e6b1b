export function download(name: string, content: Blob | string | Uint8Array): void {
  const part = content instanceof Uint8Array ? content.slice() : content;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([part], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
