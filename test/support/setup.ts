import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.FAST_CHECK_SEED ?? 20261225) });

// With this set, every Node that a test starts would first parse all the certificates.
delete process.env.NODE_EXTRA_CA_CERTS;
