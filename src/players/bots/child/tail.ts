/** The end of what a process has printed. */
export class Tail {
  private bytes: Buffer = Buffer.alloc(0);
  private isCut = false;

  constructor(private readonly maxBytes = 2000) {}

  add(chunk: Buffer): void {
    this.isCut ||= this.bytes.length + chunk.length > this.maxBytes;
    this.bytes = Buffer.concat([this.bytes, chunk.subarray(-this.maxBytes)]).subarray(
      -this.maxBytes,
    );
  }

  text(): string {
    const text = this.bytes.toString().replaceAll("\r\n", "\n").trimEnd();
    return this.isCut ? `…${text}` : text;
  }
}
