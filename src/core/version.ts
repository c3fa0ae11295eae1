export const ERGON_VERSION = "0.1.0";
