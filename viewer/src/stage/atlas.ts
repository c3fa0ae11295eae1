import { CanvasSource, Rectangle, Texture } from "pixi.js";

/** A small picture in white and greys, to be tinted. It fills the square from −1 to 1, y down. */
export type Art = (brush: CanvasRenderingContext2D) => void;

const CELL_PIXELS = 128;
const ART_PIXELS = 104;
const COLUMNS = 8;
const ROWS = 8;

/** Only its middle is used, so that it has hard edges at any size. */
export const SOLID: Art = (brush) => brush.fillRect(-0.5, -0.5, 1, 1);

/** One texture that holds every piece of art, each drawn when it is first asked for. */
export class Atlas {
  private readonly brush: CanvasRenderingContext2D;
  private readonly source: CanvasSource;
  private readonly textures = new Map<Art, Texture>();

  constructor() {
    const canvas = document.createElement("canvas");
    canvas.width = COLUMNS * CELL_PIXELS;
    canvas.height = ROWS * CELL_PIXELS;
    this.brush = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    this.source = new CanvasSource({ resource: canvas, autoGenerateMipmaps: true });
  }

  textureOf(art: Art): Texture {
    return this.textures.get(art) ?? this.add(art);
  }

  private add(art: Art): Texture {
    const { brush, source, textures } = this;
    const x = ((textures.size % COLUMNS) + 0.5) * CELL_PIXELS;
    const y = (Math.floor(textures.size / COLUMNS) + 0.5) * CELL_PIXELS;
    if (y > source.height) throw new Error("The atlas is full.");
    brush.save();
    brush.setTransform(ART_PIXELS / 2, 0, 0, ART_PIXELS / 2, x, y);
    brush.fillStyle = brush.strokeStyle = "white";
    brush.lineCap = brush.lineJoin = "round";
    art(brush);
    brush.restore();
    source.update();
    const side = art === SOLID ? 2 : ART_PIXELS;
    const frame = new Rectangle(x - side / 2, y - side / 2, side, side);
    const texture = new Texture({ source, frame });
    textures.set(art, texture);
    return texture;
  }
}
