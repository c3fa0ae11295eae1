export const DEFAULT_PORT = 3747;
export const DEFAULT_UPLOAD_MB = 16;
export const DEFAULT_TEAM_MB = 256;
export const DEFAULT_REPLAY_MB = 1024;
/** Uploads, and apart from them challenges, that a team may make in one window. */
export const DEFAULT_BURST = 10;
export const RATE_WINDOW_SECONDS = 600;

export const MAX_UPLOAD_MB = 64;
export const MAX_NAME_LENGTH = 40;
export const MAX_PAGE_SIZE = 500;
