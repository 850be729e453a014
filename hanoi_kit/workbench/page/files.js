// Files come in and go out through the browser's own dialogs. Nothing is sent anywhere.

import { html } from "../../views/trace/dom.js";

export const MOST_MEGABYTES = 20;

export function download(name, content, type) {
  html("a", { href: URL.createObjectURL(new Blob([content], { type })), download: name }).click();
}

export async function asBase64(chosen) {
  const read = (file) =>
    new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve([file.name, reader.result.split(",")[1] ?? ""]);
      reader.onerror = () => reject(reader.error);
      reader.readAsDataURL(file);
    });
  return Object.fromEntries(await Promise.all(chosen.map(read)));
}
