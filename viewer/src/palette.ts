/** After Okabe and Ito's colours, which people of every kind of colour vision can tell apart. */
const PLAYERS = [0x56b4e9, 0xf5a623, 0xe58fc4, 0x2fd0a0, 0xf0e442, 0x8c9bff, 0xe8743b, 0xc8cfdb];

export const WHITE = 0xffffff;
export const INK = 0xe8edf7;
export const MUTED = 0x93a0ba;
export const NIGHT = 0x070a14;
export const ENERGY = 0xf7dc6f;
export const SHIELDS = 0xb9c8ff;
export const FIRE = 0xff9d5c;
export const DANGER = 0xff4d4d;

export function playerColor(player: number | undefined): number {
  return player === undefined || player < 0 ? MUTED : PLAYERS[player % PLAYERS.length];
}

export function css(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}

export function mixColors(from: number, to: number, share: number): number {
  const channel = (shift: number): number => {
    const start = (from >> shift) & 0xff;
    return Math.round(start + (((to >> shift) & 0xff) - start) * share) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}
