import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const [KEY_BYTES, NONCE_BYTES, TAG_BYTES] = [32, 12, 16];

export const newKey = () => randomBytes(KEY_BYTES).toString('base64');

/** AES-256-GCM. Each value is bound to a label, so one cannot be passed off as another. */
export class Seal {
  readonly #key: Buffer;
  readonly #namingKey: Buffer;

  constructor(key: string) {
    const derive = (use: string) =>
      Buffer.from(hkdfSync('sha256', Buffer.from(key, 'base64'), '', use, KEY_BYTES));
    this.#key = derive('contents');
    this.#namingKey = derive('names');
  }

  close(label: string, plain: Uint8Array | string): Buffer {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#key, nonce).setAAD(Buffer.from(label));
    return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
  }

  /** Throws if a single bit has changed. */
  open(label: string, sealed: Buffer): Buffer<ArrayBuffer> {
    const nonce = sealed.subarray(0, NONCE_BYTES);
    const decipher = createDecipheriv(CIPHER, this.#key, nonce, { authTagLength: TAG_BYTES })
      .setAAD(Buffer.from(label))
      .setAuthTag(sealed.subarray(-TAG_BYTES));
    const plain = decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES));
    decipher.final();
    return plain;
  }

  /** A name to file a label under. An address can hold what someone searched for. */
  name(label: string): string {
    return createHmac('sha256', this.#namingKey).update(label).digest('base64url');
  }
}
