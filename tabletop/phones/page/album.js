// The pictures that the laptop has sent, by number.

/** @type {Map<number, HTMLImageElement>} */
export const pictures = new Map();
let edition = 0;

/**
 * @param {number} number
 * @param {Blob} blob
 * @param {() => void} ready
 */
export function keep(number, blob, ready) {
  const image = new Image();
  const sentIn = edition;
  image.onload = () => {
    URL.revokeObjectURL(image.src);
    if (sentIn === edition) pictures.set(number, image);
    ready();
  };
  image.src = URL.createObjectURL(blob);
}

/** Forget the pictures that are numbered below this; by default, all, even those still being decoded. */
export function forget(oldest = Number.POSITIVE_INFINITY) {
  if (oldest === Number.POSITIVE_INFINITY) edition += 1;
  for (const number of pictures.keys()) if (number < oldest) pictures.delete(number);
}
