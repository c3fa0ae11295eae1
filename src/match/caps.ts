// What the replay keeps of one bot in one turn.
export const MAX_LOG_CHARACTERS = 8000;
export const MAX_NOTE_CHARACTERS = 2000;
export const MAX_SHAPES = 500;
