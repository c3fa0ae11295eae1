import { statfsSync } from "node:fs";

/** By the numbers of Linux's statfs(2). FUSE counts, since sshfs and its kin go by its number. */
const NETWORK_DISKS = new Set(
  Object.values({
    nfs: 0x6969,
    smb: 0x517b,
    cifs: 0xff534d42,
    smb2: 0xfe534d42,
    afs: 0x5346414f,
    ceph: 0x00c36400,
    gpfs: 0x47504653,
    lustre: 0x0bd00bd0,
    v9fs: 0x01021997,
    fuse: 0x65735546,
  }),
);

/**
 * SQLite's write-ahead log is much the faster, but it rests on memory that all its users share, which
 * a network disk cannot give. On Windows a share is known by its path.
 */
export function journalModeFor(file: string): "WAL" | "TRUNCATE" {
  return NETWORK_DISKS.has(statfsSync(file).type >>> 0) || file.startsWith("\\\\")
    ? "TRUNCATE"
    : "WAL";
}
