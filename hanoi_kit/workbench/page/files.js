// Read the files that a student opens. Nothing is sent anywhere.

export const MOST_MEGABYTES = 20;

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
