/** A colour as PixiJS's particles hold it: alpha, blue, green and red, from the top byte down. */
export type Tint = number;

export function tint(color: number, alpha = 1): Tint {
  const opacity = alpha >= 1 ? 255 : alpha > 0 ? alpha * 255 : 0;
  return (opacity << 24) | swapRedAndBlue(color);
}

export function swapRedAndBlue(color: number): number {
  return ((color & 0xff) << 16) | (color & 0xff00) | ((color >> 16) & 0xff);
}
