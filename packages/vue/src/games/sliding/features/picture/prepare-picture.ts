/** Larger files are scaled down, to a size that is still sharp on a board. */
const MOST_BYTES = 300_000
const SHORT_SIDE = 1000

async function scaledDown(image: HTMLImageElement): Promise<Blob | null> {
  const { naturalWidth: width, naturalHeight: height } = image
  const scale = Math.min(1, SHORT_SIDE / Math.min(width, height))
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * scale,
    height: height * scale,
  })
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height)
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/webp', 0.85))
}

function toDataUrl(picture: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result))
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(picture)
  })
}

/** The file as it is to be kept, as a `data:` URL. Rejects if it is no picture. */
export async function preparePicture(file: Blob): Promise<string> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) })
  try {
    await image.decode()
    const small = file.size > MOST_BYTES && (await scaledDown(image))
    return await toDataUrl(small && small.size < file.size ? small : file)
  } finally {
    URL.revokeObjectURL(image.src)
  }
}
